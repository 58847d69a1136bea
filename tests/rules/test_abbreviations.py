from fractions import Fraction

import pytest

from game.rules import Rules, RulesError, make_rules

MEANINGS = {
    ("double_after_split", True): "DAS=true NDAS=false double_after_split=DAS noDAS=no",
    ("double_after_split", False): "DAS=false NDAS=yes double_after_split=nDAS no-DAS=on",
    ("dealer_hits_soft_17", True): "H17=true S17=false soft17=hit dealer=H17 dealer_hits_soft_17=H17",
    ("dealer_hits_soft_17", False): "S17=true h17=0 Soft-17=Stand dealer=S17 dealer_stands_on_soft_17=y",
    ("resplit_aces", True): "RSA=true NRSA=false resplit_aces=RSA",
    ("resplit_aces", False): "RSA=false NRSA=true resplit_aces=NRSA",
    ("hit_split_aces", True): "HSA=true NHSA=false",
    ("surrender", True): "LS=true NS=false surrender=late surrender=LS late_surrender=yes",
    ("surrender", False): "LS=false NS=true surrender=none surrender=NS no_surrender=yes",
    ("double_on", "any"): "DOA=true DA2=true double_on=DOA double=any_two",
    ("double_on", "9-11"): "D9=true double_on=D9 double=9-11 double=9,10,11",
    ("double_on", "10-11"): "D10=true double_on=d10",
    ("hole_card", "none"): "ENHC=true NHC=true hole_card=ENHC peek=false",
    ("hole_card", "face-down"): "ENHC=false peek=true hole_card=peek",
    ("blackjack_pays", Fraction(6, 5)): "BJ=6:5 bj=6to5 blackjack=6/5 BJ_pays=1.2 BJ=6-5",
    ("blackjack_pays", 1): "BJ=even blackjack_pays=Even-money blackjack_pays=1-1",
    ("ties", "dealer"): "ties=lose ties=Dealer_wins dealer_wins_ties=yes",
    ("ties", "player"): "ties=win ties=player-wins",
    ("blackjack", "none"): "BJ=none",
    ("shuffle", "every-round"): "CSM=true shuffle=CSM",
    ("max_hands", 3): "SP=3 SP3=true max_hands=SP3 max_hands=SPL2",
    ("decks", 1): "decks=SD decks=1D decks=single SD=true",
    ("decks", 2): "decks=DD decks=2d decks=2-decks 2D=true",
    ("penetration", 5 / 6): "penetration=5/6 pen=2.5/3",
    ("penetration", 0.75): "pen=4.5/6 pen=4,5/6 pen=75%",
}


@pytest.mark.parametrize(("meant", "spellings"), MEANINGS.items(), ids=str)
def test_an_abbreviation_sets_its_key_the_right_way_round(meant, spellings):
    key, value = meant
    unset = Rules(**{key: None})
    for spelling in spellings.split():
        rules = make_rules(dict([spelling.split("=")]), unset)
        assert getattr(rules, key) == value, spelling
        assert make_rules(rules.as_dict()) == rules


def test_a_whole_rule_sheet():
    assert make_rules({"rules": "2D, H17 NDAS; NS 6:5"}) == Rules(
        decks=2,
        dealer_hits_soft_17=True,
        double_after_split=False,
        surrender=False,
        blackjack_pays=Fraction(6, 5),
    )


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"DOA": False}, "for anything else, set double_on"),
        ({"soft17": True}, '"H17", "S17"'),
        ({"S17": "H17"}, "true or false"),
        ({"S17": True, "H17": True}, "dealer_hits_soft_17 is given twice"),
        ({"surrender": "DAS"}, "surrender cannot be 'DAS'"),
        ({"decks": "9D"}, "decks cannot be '9D'"),
        ({"pen": "6/6"}, "penetration cannot be"),
        ({"pen": "5/0"}, "penetration cannot be"),
        ({"rules": "6D XYZ"}, "'XYZ' is not a rule"),
    ],
    ids=str,
)
def test_an_unclear_abbreviation_is_refused(keys, cause):
    with pytest.raises(RulesError, match=cause):
        make_rules(keys)


@pytest.mark.parametrize(
    ("typed", "suggested"),
    [
        ("dekcs", "decks"),
        ("penetraton", "penetration"),
        ("dealer_hit_sotf_17", "dealer_hit_soft_17"),
        ("dealer_stays_soft_17", "dealer_stands_soft_17"),
        ("no_surender", "no_surrender"),
        ("dealer_hits_hard_17", None),
        ("min_cards", None),
        ("colour", None),
        ("xyz", None),
    ],
)
def test_a_key_is_suggested_only_if_it_is_near_and_no_opposite(typed, suggested):
    with pytest.raises(RulesError) as refused:
        make_rules({typed: True})
    assert str(refused.value) == f"unknown key '{typed}'" + (
        f"; the nearest is {suggested}" if suggested else ""
    )
