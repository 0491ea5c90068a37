"""Each row is `what was said = its value`, with brackets around what was pointed at if that is not all of it."""

from fractions import Fraction

import pytest

from tests.firmware.values.support import NumberField, read_numbers, table

PLAIN = NumberField()
MINUTES = NumberField("minutes", is_whole=True)
MILLILITRES = NumberField("millilitres", is_whole=True)
CELSIUS = NumberField("celsius", is_whole=True)
MONEY = NumberField("money")

TABLES = {
    "digits": (
        PLAIN,
        """0 = 0; 007 = 7; 1,250 = 1250; 1,250,000.5 = 1250000.5; 68.4 = 68.4; .5 = 0.5; -5 = -5; −5 = -5; − 5 = -5
        –5 = -5; -.5 = -0.5; +3 = 3; 30% = 30; 2k = 2000; 1.5K = 1500; 1/2 = 0.5; 1 1/2 = 1.5; ½ = 0.5; 2¾ = 2.75
        ⅛ = 0.125; 1/3 = 0.333333; 2/3 = 0.666667; 10 000 = 10000; 1\u202f250 = 1250; 0.000001 = 0.000001; 3rd = 3
        21st = 21; 2 thousand = 2000; 1.5 million = 1500000; 68 point 4 = 68.4; 2 hundred and 5 = 205; x2 = 2; 2x = 2
        to [21]. = 21; ([21]) = 21; #[4] = 4; wait...[5] = 5; [5], 6 = 5; 8999999999999 = 8999999999999""",
    ),
    "ambiguous or too large": (
        PLAIN,
        """1,25 = invalid; [1],25 = invalid; 1,[25] = invalid; 1,2500 = invalid; 0,250 = invalid; 1234,567 = invalid
        1.250,5 = invalid; 1.2.3 = invalid; 10:[30] = unsupported; 5'10 = invalid
        1/0 = invalid; 24/7 = invalid; 1/2/2024 = unsupported; 1e3 = invalid; 1e-[3] = invalid; 9pm = unsupported
        9 p.m. = unsupported; 4x4 = invalid; 2m = invalid; 0.0000001 = invalid; 9000000000000 = invalid
        99999999999999999999999 = invalid; 18446744073709551621 = invalid; 999999999999 trillion = invalid
        a thousand million = invalid; [two] hundred hundred = invalid""",
    ),
    "words": (
        PLAIN,
        """a hundred and five = 105; Twenty-One = 21; fifteen hundred = 1500; two thousand five hundred = 2500
        two thousand, five hundred = 2500; two thousand and five = 2005; hundred and ten = 110; minus five = -5
        negative 3 = -3; plus two = 2; five below zero = -5; 5 below = -5; sixty eight point four = 68.4
        point five = 0.5; zero point oh five = 0.05; oh point five = 0.5; one point twenty five = 1.25; nought = 0
        nought point two = 0.2; one eighty = 180; two twenty five = 225; one oh five = 105; twelve fifty = 1250
        nineteen oh five = 1905; one eight zero = 180; one one zero = 110; two oh oh = 200; two five = 25
        a dozen = 12; two dozen = 24; half a dozen = 6; a dozen and a half = 18; a couple of = 2
        a couple of hundred = 200; half = 0.5; two and a half = 2.5; one and three quarters = 1.75
        two thirds = 0.666667; a third of it = 0.333333; half a million = 500000; a million and a half = 1500000
        two and a half thousand = 2500; five grand = 5000; one twenty thousand = 120000; twice = 2; third = 3
        a third = 3; the second = 2; twenty first = 21; a hundred and first = 101; twenty 5 = 25
        two hundred, uh, and five = 205; minus um five = -5""",
    ),
    "no number": (
        PLAIN,
        """lights = none; mp3 = none; v1.2 = none; someone = none; often = none; one's = none; won't = none
        oh = none; minus = none; point = none; and = none; a few = none; - = none; go to bed = none
        thermostat [to] 20 = none; [please] 20 = none; 20 [please] = none; zoë5 = none""",
    ),
    "homophones": (
        PLAIN,
        """volume to [to] = 2; [too] = 2; [for] please = 4; [won] = 1; [ate] = 8; twenty [to] = 22
        [for] hundred = 400; [to twenty] = 20; [twenty] for now = 20; [to] twenty = none; add [a] banana = 1
        thermostat two [twenty one] = 21; oven to two [twenty] = 220; oven two [hundred] = 200""",
    ),
    "never a piece": (
        PLAIN,
        """two hundred and [twenty] = 220; [two] hundred and twenty = 220; two hundred [and] twenty = 220
        minus [5] = -5; -[5] = -5; [5] below zero = -5; 5 below [zero] = -5; 1,[250] = 1250; 68.[4] = 68.4
        2[5]0 = 250; sixty eight point [four] = 68.4; one [eighty] = 180; [2] thousand = 2000; [1] 1/2 = 1.5""",
    ),
    "never more than the phrase": (
        PLAIN,
        """thermostat to 17 no make it [21] = 21; to 20 20 = 20; to [20] 20 = 20; to 20 [20] = 20; 17 [21] = 21
        twenty twenty = 20; five five = 5; two two hundred = 200; twenty twenty one = 21; twenty uh [thirty] = 30
        thermostat - [21] = 21; thermostat-[21] = 21; thermostat --[21] = 21; thermostat—[21] = 21
        thermostat – [21] = 21; [five] oh no six = 5; five oh no [six] = 6; set point [two] = 2; [5] and 6 = 5
        [one hundred] and two hundred = 100; one hundred and [two hundred] = 200; [five thousand] six thousand = 5000
        [20] below the usual = 20; [2] and a banana = 2; it's 11 at night, bring the volume to [10] = 10
        first one [three] times = 3; [two] twelve packs = 2
        [20] can you = 20; [10] second speaker = 10; make it point [five] = 0.5; add the [point five] = 0.5
        [5] I'm sure = 5""",
    ),
    "no declared unit": (
        PLAIN,
        "20 degrees = 20; 20° = 20; 30 per cent = 30; 2 bottles = 2; a bottle = 1; 3 bananas = 3; 2 litres = invalid"
        "; 10 minutes = invalid; $5 = invalid; 70 fahrenheit = invalid",
    ),
    "whole numbers": (NumberField(is_whole=True), "2.0 = 2; 2.5 = invalid; [two] and a half = invalid; 1/3 = invalid"),
    "years": (NumberField(name="year"), "twenty twenty = 2020; twenty twenty five = 2025; nineteen ninety = 1990"),
    "minutes": (
        MINUTES,
        """10 = 10; a [10]-minute timer = 10; a roast timer for [2] hours = 120; an hour = 60; an [hour] = 60
        half an hour = 30; a half hour = 30; half-hour = 30; an hour and a half = 90; one and a half hours = 90
        quarter of an hour = 15; a quarter of an hour = 15; three quarters of an hour = 45; 3/4 of an hour = 45
        a third of an hour = 20; 2 hours and a quarter = 135; 1.5h = 90; 1½ hours = 90; 1 hour 30 minutes = 90
        1 hour [30] minutes = 90; 1 hour, 30 minutes = 90; an hour and ten = 70; 1h30 = 90; 1h30m = 90; 1h05 = 65
        one hour oh five = 65; 1 day 2 hours and 3 minutes = 1563; 120 seconds = 2; a couple of hours = 120
        [two] more hours = 120; another hour = 60; [2], uh, hours = 120; [for] hours = 240
        [5] minutes and 2 eggs = 5; [5] minutes and one for 10 minutes = 5; [10] minutes a day = 10; 5m = 5
        10 minutes 10 minutes = 10; an hour, [90] minutes = 90; two [five] minute timers = 5
        two [twenty]-minute timers = 20; a [one eighty] minute timer = 180; one [eighty] minutes = 180
        hour and a half = 90; 1 hr. [30] min. = 90; [1] hour. 30 minutes for the rice = 60; [1] hr + 30 min = 90
        an hour plus ten minutes = 70; an hour minus ten minutes = 50; [5] minutes and a second timer = 5
        [2], like, hours = 120; [2] (hours) = 120; [2] blessed hours = 120; [20] every hour = 20
        [20]. Hours later = 20; [ten] past seven = unsupported
        90 seconds = invalid; 2 months = invalid; 20 degrees = invalid; 5% = invalid; 1:30 = unsupported
        timer four [ten] minutes = 10; timer four [half an hour] = 30; [7] o'clock = unsupported
        a few minutes = none; [a] timer = none""",
    ),
    "seconds": (
        NumberField("seconds", is_whole=True),
        "a [twenty] second timer = 20; a second = 1; 2 minutes 30 = 150; a minute and a half = 90; the second = none",
    ),
    "hours": (NumberField("hours"), "90 minutes = 1.5; 7 hours 20 minutes = 7.333333; 2 days = 48"),
    "millilitres": (
        MILLILITRES,
        """log [1,250] ml of water = 1250; 330 milli liters = 330
        500ml = 500; half a litre = 500; a litre = 1000; 1.5 L = 1500; 33cl = 330
        a liter and a half = 1500; point five of a litre = 500; 8 oz = 237; 8 fl oz = 237; a cup = 237; a pint = 473
        [2] glasses = invalid; a glass of water = invalid; [3] large bottles = invalid; [1] can of cola = invalid
        2 cans = invalid; half a bottle = invalid; [2] ladles of soup = invalid; 500 grams = invalid
        [500] of water = 500; [500] can you = 500""",
    ),
    "celsius": (
        CELSIUS,
        """180C = 180; 180 °C = 180; 180° C = 180; 180℃ = 180; 21 degrees = 21; 350F = 177; [350] f please = 177
        70 degrees Fahrenheit = 21; -40°F = -40; 33 fahrenheit = 1; 32F = 0; 300 kelvin = 27; up by [9] fahrenheit = 5
        five degrees below zero = -5; 4 below zero fahrenheit = -20; 5 below freezing = -5; 21.5 = invalid
        [70] degrees in fahrenheit = 21; [70], fahrenheit = 21; [350] degrees farenheit = 177; [20] in an hour = 20
        5 degrees fahrenheit below freezing = invalid; 20 minutes = invalid; 20% = invalid""",
    ),
    "fahrenheit": (
        NumberField("fahrenheit", is_whole=True),
        "180 C = 356; 70 degrees = 70; 5 below freezing = invalid",
    ),
    "half degrees": (NumberField("celsius", step=0.5), "71 F = 21.5; 21 and a half degrees = 21.5"),
    "percent": (
        NumberField("percent", is_whole=True),
        "30% = 30; half = 50; three quarters = 75; 30 degrees = invalid",
    ),
    "kilograms": (
        NumberField("kilograms"),
        """log my weight as [sixty eight point four] kilos = 68.4; 500 g = 0.5; 150 lbs = 68.04; 11 stone 4 = 71.67
        11 stone [4] today = 71.67; 7 pounds 8 ounces = 3.4; 70k = invalid; 0.0001 mg = invalid""",
    ),
    "whole kilograms": (NumberField("kilograms", is_whole=True), "150 pounds = 68; 1 pound = invalid; 3 lb = invalid"),
    "centimetres": (NumberField("centimetres", is_whole=True), "5 foot 10 = 178; 5ft10 = 178; 1m80 = 180; 1.8 m = 180"),
    "kilometres": (NumberField("kilometres"), "5k = 5; 2k metres = 2; 3 miles = 4.83; 60 miles an hour = invalid"),
    "money": (
        MONEY,
        """$12.50 = 12.5; $[12].50 = 12.5; -$5 = -5; $-5 = -5; £1,250 = 1250; 12€ = 12; $2k = 2000; $5 million = 5000000
        twelve dollars fifty = 12.5; twelve dollars and 50 cents = 12.5; $12 and 50 cents = 12.5; 50 cents = 0.5
        twelve fifty = 12.5; 12 50 = 12.5; nineteen ninety nine = 19.99; five oh five = 5.05; twenty twenty = 20
        twenty twenty five = 20.25; two fifty dollars = 250; 3 pounds 20 = 3.2; a dollar = 1; 80p = 0.8
        150p = 1.5
        a $[12] lunch = 12; 2 $[5] coffees = 5; a $[9] bottle = 9; $1.5M = invalid; USD 5 = 5
        [a dollar] 42.5 = 1; [12] dollars 2 days ago = 12; [12] dollars and 3 coffees = 12; 12 kilos = invalid""",
    ),
    "other currencies": (NumberField("dollars"), "EUR [5] = invalid; 5 pesos = invalid; 5 francs = invalid"),
    "dollars": (NumberField("dollars"), "5 bucks = 5; 99 cents = 0.99; €5 = invalid; 5 pounds = invalid; 5p = invalid"),
    "cents": (NumberField("cents", is_whole=True), "$12.50 = 1250; twelve fifty = 1250; 50 = 50"),
    "whole money": (NumberField("money", is_whole=True), "two fifty = 250"),
    "any unit": (NumberField("any"), "2 litres = 2; 70F = 70; 3 glasses = 3; 1 hour 30 minutes = 1.5; 5k = 5"),
    "any currency": (NumberField("any", name="price"), "€5 = 5; twelve fifty = 12.5; 50 cents = 0.5; 2k = 2000"),
    "misheard": (
        MILLILITRES,
        """three hunderd milliliters = 300; [three] hunderd = 300; forty fife = 45; [forty] fife ml = 45
        twendy [five] = 25; fore [hundred] ml = 400; two thousend = 2000; a hundred twentyfive = 125
        [two hundred] and fiffty = 250; [two hundred] and blarg ml = invalid; two leaders = 2000; [twenty] for ml = 24
        [twenty] fine thanks = 20; [30] thirsty = 30; set it to [hundred] = 100; set it to to [hundred] = 200
        [twenty] too = 20; [three] though = 3; [one] point blarg litres = invalid""",
    ),
    "misheard decimals": (
        NumberField("kilograms"),
        """[sixty five] point to kilos = 65.2; sixty point for = 60.4; [sixty] point ate = 60.8
        seventy point won = 70.1""",
    ),
    "ranges": (
        MINUTES,
        """[5]-10 = ambiguous; 5–[10] = ambiguous; [2] or 3 hours = ambiguous; five or [six] minutes = ambiguous
        [45] or maybe 55 = ambiguous; 18 to [21] = ambiguous; between [5] and 10 = ambiguous; [one] or two = ambiguous
        anywhere from 5 to [10] = ambiguous; from 18 to [21] = 21; from [18] to 21 = ambiguous
        set this one to [20] = 20; the kitchen one to [20] = 20; 17 no 21 = ambiguous""",
    ),
    "fractions in digits": (
        MINUTES,
        """2 and a 1/2 hours = 150; 2 and a 1/2 [hours] = 150; a 1/2 hour = 30; an hour and 1/2 = 90; 1:30:00 = 90
        1:30 hours = 90; set one twenty minute timer = 20; set one [twenty] minute timer = 20""",
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_right_values(name):
    field, rows = TABLES[name][0], table(TABLES[name][1])
    answers = read_numbers([(field, said) for said in rows])
    expected = [None if value == "none" else value if value.isalpha() else Fraction(value) for value in rows.values()]
    results = zip(rows, answers, expected, strict=True)
    assert not {said: str(got.value) for said, got, value in results if got.value != value}


def test_a_list_takes_each_number():
    rows = {
        "zones one two and twenty three": [1, 2, 23],
        "zones 1,2,2 2": [1, 2, 2, 2],
        "five ten": [5, 10],
        "zones 2 to 5 and 8": [2, 3, 4, 5, 8],
        "zones 1-3": [1, 2, 3],
        "zone 1 or 2": ["ambiguous"],
        "100,200": ["invalid"],
    }
    answers = read_numbers([(NumberField(is_whole=True, is_list=True), said) for said in rows])
    assert [answer.values for answer in answers] == list(rows.values())
