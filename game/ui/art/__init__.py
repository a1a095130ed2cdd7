"""Pictures of cards, tables and icons, as Pillow images. Nothing here imports Arcade."""
