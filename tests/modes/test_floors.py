import random

from game.modes.tour import Tour
from game.store import Store
from tests.store.playing import FirstMoveCoach


def test_each_floor_of_the_tour_starts_on_a_fresh_shoe():
    """Also where two floors in a row have the same number of decks."""
    game = Tour.new("tour", Store(), FirstMoveCoach(), random.Random(1))
    for _floor in game.run.floors[1:]:
        game.shoe.discard([game.shoe.draw()])
        game.run.rounds_played = game.run.plan.rounds
        game.choose_perk(0)
        assert (game.shoe.discards, len(game.shoe.cards)) == ([], len(game.rules.full_shoe))
