def choose(turn):
    view = turn["view"]
    first, second = (card[0] for card in view["hand"])
    has_pair = first == second or any(card[0] in (first, second) for card in view["board"])
    is_high = view["phase"] == "preflop" and first in "TJQKA" and second in "TJQKA"
    if not has_pair and not is_high:
        return {"kind": "fold" if view["toCall"] > 0 else "call"}
    if view["minRaise"] is None or view["toCall"] > view["bigBlind"]:
        return {"kind": "call"}
    return {"kind": "raise", "to": min(view["maxRaise"], max(view["minRaise"], view["pot"]))}
