"""The games that a player is most likely to have heard of, in a model-labelled order."""

BEST_KNOWN = (
    *("spider-1", "penguin", "klondike-1", "klondike-3", "freecell", "spider-2", "spider-4", "pyramid"),
    *("tri-peaks", "golf", "yukon", "forty-thieves", "canfield", "scorpion", "vegas-klondike", "montana"),
    *("la-belle-lucie", "bakers-game", "eight-off", "seahaven-towers", "beleaguered-castle", "aces-up"),
    *("accordion", "travellers", "russian-solitaire", "bakers-dozen", "simple-simon", "spiderette"),
    *("calculation", "monte-carlo", "crescent", "sultan", "windmill", "terrace", "gypsy", "easthaven"),
    *("cruel", "black-hole", "grandfathers-clock", "flower-garden", "king-albert", "miss-milligan"),
    *("osmosis", "double-klondike", "bristol", "carpet", "braid", "australian-patience", "diplomat"),
    "camelot",
)
