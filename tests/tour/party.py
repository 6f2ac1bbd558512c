import datetime
from dataclasses import replace

from game.club.party import MOST_NAMES, Format, Member, Party
from game.club.person import Boost
from game.club.schedule import next_fixture
from game.core.match import Player
from game.table.figures.cast import AVATARS
from tests.driver import PAD
from tests.matches import whole_match
from tests.tour.staging import GAMES, LONGEST_NAMES, midway, press, sit, visit

FAMILY = [Player(name) for name in ("Ada", "小明", "Grandma", "Bo")] + [Player(level=5)]
CROWD = [Player(LONGEST_NAMES[number % 2]) for number in range(MOST_NAMES)]


def night(players, endings=(), length=4, **fields):
    members = tuple(Member(player, avatar) for player, avatar in zip(players, AVATARS, strict=False))
    party = Party(members, GAMES, length, **fields)
    for number, points in enumerate(endings):
        party = party.with_result(next_fixture(party)._replace(match=str(number), points=points))
    return party


def party(driver):
    routes, parties = driver.app.routes, driver.app.store.parties

    def show(party):
        parties.add(party)
        visit(driver, routes.party(party.id), PAD)
        driver.tick()

    visit(driver, routes.party_setup())
    yield "party set-up, alone"
    press(driver, "Add")
    press(driver, "Guest")
    driver.pad("b")
    yield "leaving the party's set-up"
    visit(driver, routes.party_setup(night(CROWD[:8], format=Format.WINNER_STAYS)), PAD)
    yield "party set-up, full"
    visit(driver, routes.party_setup(night(FAMILY)), PAD)
    yield "party set-up"
    show(under_way := night(FAMILY, [(2, 0), (1, 1)]))
    yield "lobby"
    press(driver, "Play")
    yield "lesson offered"
    driver.app.pop()
    press(driver, "Ada")
    yield "a guest"
    press(driver, "Extra help against people")
    yield "extra help"
    driver.pad("dpad_down")
    yield "a member's assists"
    press(driver, "Leave the party")
    yield "leaving"
    driver.app.pop()
    press(driver, "Join or leave")
    yield "coming or going"
    driver.app.pop()
    press(driver, "End now")
    yield "ending early"
    for game in GAMES[:2]:
        helped = replace(night(CROWD[:2], minutes=5), games=(game,))
        show(helped.with_member(replace(helped.members[0], boost=Boost.MUCH)))
        yield f"lobby with extra help, {game}"
    crowd = night(CROWD, [(2, 0), (0, 2), (1, 1)] * 3)
    for member in crowd.members[:4]:
        crowd = crowd.left(member.id)
    show(crowd)
    yield "lobby, crowded"
    match = replace(whole_match(GAMES[1]), party=under_way.id)
    parties.change(under_way.id, lambda party: party.begun(next_fixture(party)._replace(match=match.id)))
    sit(driver, match, PAD)
    yield "a party's result"
    sit(driver, midway(GAMES[0]), PAD, party=under_way.id)
    driver.pad("start")
    yield "a party's pause menu"
    driver.app.store.save(midway(GAMES[2]))
    driver.app.go_home()
    driver.tick()
    press(driver, "Continue")
    yield "two to continue"
    last_week = datetime.date.today() - datetime.timedelta(7)
    for name, ended in {
        "five": night(FAMILY, [(2, 0)] * 6 + [(1, 1), (0, 2), (2, 0), (2, 0)], date=last_week),
        "crowded": replace(crowd, id="crowded").ended(),
        "cup": night(CROWD[:2], [(2, 0)] * 4),
        "shared": night(CROWD[:2], [(1, 1)] * 4),
    }.items():
        show(ended)
        yield f"podium, {name}"
        if name == "crowded":
            driver.until(driver.scene.widgets)
            press(driver, "Matches")
            yield "a night's matches"
    visit(driver, routes.past_nights(), PAD)
    yield "past nights"
