"""The scene's live message, with its picture."""

from msgspec.structs import replace

from bot.i18n import speaking
from bot.messages import Message
from cogs.combat import tracker
from cogs.pictures import cards, track
from rules.catalogue.effects import Hook
from rules.chase.model import KIND as CHASE
from rules.game import Game


def illustrated(game: Game, pictured: bool = True) -> Message:
    """It has only one, since Discord crops two to fit them side by side."""
    message = tracker.public(game)
    if not pictured or game.house(Hook.NO_PICTURES):
        return message
    with speaking(game.language):
        if CHASE in game.under_way:
            return replace(message, picture=track.picture(game))
        return replace(message, picture=game.fight and cards.picture(game, game.fight))
