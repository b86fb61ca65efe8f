"""Nights to put on the screen: a club's usual one, and one with the longest names that are allowed."""

import io

import pygame

from racegame.cardfile.card import LONGEST, CardHorse, CardRace, RaceCard
from racegame.storage.crest import keep_crest
from racegame.structs import replace

HORSES = (
    "Hoof Hearted",
    "Sir Loin",
    "Neigh Sayer",
    "Dave’s Dodgy Knee",
    "Usain Colt",
    "Prosecco Princess",
    "Mum’s Taxi",
    "Lost Gumshield",
)
OWNERS = ("Dave Smith", "Siobhan O’Neill", "The Front Row", "Mr & Mrs Patel", "Big Tony", "Ladies 1st XV")
LONG = "The Worshipful Company of Wheelwrights and Their Many Friends"[:LONGEST]
AWKWARD_HORSES = (
    LONG,
    "Быстрый Ветер",
    "Πήγασος",
    "W" * LONGEST,
    "Ł",
    "Supercalifragilistic",
    "حصان سريع",
    "Éire",
)
SOLD = (23, 14, 31, 18, 22, 12, 17, 26)
CREST_BLUE = "#123c8c"

CLUB = {
    "club": "Oakfield Rugby Club",
    "cause": "the new clubhouse roof",
    "date": "Saturday 14 March",
    "sign": "£",
    "ticket_cents": "2",
    "owner_fee_cents": "5",
    "owner_prize_cents": "20",
}
AWKWARD = {
    "title": LONG,
    "club": "Спортивный клуб «Динамо» имени первых чемпионов города",
    "cause": LONG,
    "date": LONG,
    "sign": "CHF",
    "ticket_cents": "999.95",
    "coin_cents": "0.05",
    "owner_prize_cents": "9999.95",
}


def club_race(runners=8):
    horses = (
        CardHorse(name, OWNERS[lane % len(OWNERS)], f"Rider {'ABCDEFGH'[lane]}")
        for lane, name in enumerate(HORSES[:runners])
    )
    return CardRace("The Prime Cut Stakes", "Murphy’s Family Butchers", tuple(horses))


def awkward_race():
    return CardRace(LONG, LONG, tuple(CardHorse(name, LONG, LONG) for name in AWKWARD_HORSES))


def crest():
    """Return a PNG of a blue shield on a clear ground."""
    picture = pygame.Surface((200, 240), pygame.SRCALPHA)
    pygame.draw.polygon(picture, CREST_BLUE, [(0, 0), (199, 0), (199, 140), (100, 239), (0, 140)])
    pygame.draw.circle(picture, "#f0c030", (100, 70), 40)
    file = io.BytesIO()
    pygame.image.save(picture, file, "crest.png")
    return file.getvalue()


def stage(player, race, terms, has_crest=False, **other_terms):
    """Open Host with a night whose races are all this one."""
    player.clicks("Race Night", "Host")
    host = player.host
    for name, text in (terms | other_terms).items():
        host.set_term(name, text)
    host.use_card(RaceCard((race,) * host.terms.races))
    keep_crest(player.folder, crest() if has_crest else None)
    return host


def run_until(player, step, number=None):
    """Show a step of the night, having sold tickets on each race before it."""
    host = player.host
    while host.save.step != step or number not in (None, host.number):
        if host.save.step == "selling":
            host.commit(replace(host.save, sold=SOLD[: host.terms.runners]))
        if host.save.step == "closed":
            host.confirm_queries()
        host.go_on()
    player.host_until(step)
