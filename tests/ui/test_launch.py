from game.ui.art.deck_worker import DeckWorker


def test_the_sharp_deck_is_sent_for_only_once_the_first_picture_is_on_the_screen(play, monkeypatch):
    window, steps = play(settle=False).window, []
    monkeypatch.setattr(DeckWorker, "request", lambda *_: steps.append("request"))
    monkeypatch.setattr(window, "flip", lambda: steps.append("flip"))
    window.frame(0)
    assert steps == ["flip", "request"]
