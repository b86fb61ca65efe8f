"""The programme's silks, against the horses that the room will see."""

import re

from racegame.artspec.looks import PATTERNS
from racegame.printing import Night, programme_html

JERSEY = re.compile(r'href="#torso" fill="(#\w+)"/>\s*<use href="#(\w+)" fill="(#\w+)"')


def test_the_programmes_silks_are_those_of_the_race(launch, unpainted):
    player = launch(seed=1)
    player.clicks("Race Night", "Host")
    html = programme_html(Night(player.host.save)).decode()
    player.host_until("racing", number=2)
    silks = [look.silks for look in player.scene.context.preview.looks]
    _, _, second_race, *_ = html.split('<section class="race')
    assert JERSEY.findall(second_race) == [(each.colour, each.pattern, each.trim) for each in silks]
    assert all(f'id="{pattern}"' in html for pattern in PATTERNS)
