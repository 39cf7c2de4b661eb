"""The words that people write for results and headings, and what a title looks like."""

import re
import string
from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from trainer.engine.roads.outcome import BY_LETTER, Outcome
from trainer.engine.sides import Side, Winner
from trainer.i18n import Message, tr


class _Draw(Outcome):
    """A tie written as D or Draw, which may have meant Dragon."""


class WithEnding(Outcome):
    """A result that went on, as `Banker Super 6` does."""


DRAW = _Draw(Winner.TIE)
PAIR_TAGS = {side: f"{side}-pair" for side in Side}
NATURAL_TAG, TOTAL_TAG = "natural", "total-"

# European words, then Chinese, Thai, Korean, Japanese and Vietnamese.
_SPELLINGS = {
    Winner.BANKER: "b|banker|bank|banco|庄家|莊家|庄|莊|เจ้ามือ|แบงค์เกอร์|แบงก์เกอร์|แบงเกอร์"
    "|뱅커|뱅|バンカー|nhà cái|cái|nha cai|cai",
    Winner.PLAYER: "p|player|punto|闲家|閒家|閑家|闲|閒|閑|ผู้เล่น|เพลเยอร์|เพลย์เยอร์"
    "|플레이어|플|プレイヤー|プレーヤー|nhà con|tay con|con|người chơi|nha con",
    Winner.TIE: "t|tie|d|draw|égalité|egalite|empate|和局|和|เสมอ"
    "|타이|무승부|タイ|引き分け|引分|hòa|hoà|hoa",
}
_WINNERS = {
    normalize(form, word): winner
    for winner, words in _SPELLINGS.items()
    for word in words.split("|")
    for form in ("NFC", "NFD")
}
_LONG_WORDS = [word for word in _WINNERS if len(word) > 4]
_SEPARATORS = (
    " \t\n\r\v\f\xa0\u2009\u202f\u3000\u200b\ufeff\x1a!,;:|/\\_.=~>`'\"[]‘’“”-‐‑–—−·•・→、。"
)
_PAIRS = {
    side: re.compile(
        rf"(?:{words})[ _-]?(?:pair|[对對]子?|페어|ペア|đôi)|(?:คู่|đôi )(?:{words})|[双雙][对對]"
    )
    for side in Side
    for words in [_SPELLINGS[Winner[side.name]]]
}
_NATURAL = re.compile(r"natural|例牌|天牌|내추럴|ナチュラル")
_ENDING = re.compile(
    r"(?:(?:super|lucky|dragon|panda|fortune|big|small|超[级級]|幸[运運]|[大小龙龍]|[熊猫貓]{2})"
    r"[ _-]?){1,2}(?:\d|six|seven|[六七八]|tiger|老虎)|(?:with|on|at) (?:an? )?\d|\d[点點]"
    r"|\d ?(?:[-:比]|over|to|vs) ?\d"
)
_DIGITS = {"six": 6, "seven": 7, "六": 6, "七": 7, "八": 8, "tiger": 6, "老虎": 6}
_DIGIT = re.compile(rf"\d|{'|'.join(_DIGITS)}")
_PAIR = "|".join(each.pattern for each in _PAIRS.values())
_DETAIL = rf"(?:(?:{_NATURAL.pattern})(?: ?[89])?|{TOTAL_TAG}\d|{_ENDING.pattern})(?!\d)"
_WON = (
    rf"({'|'.join(sorted(_WINNERS, key=len, reverse=True))})"
    r"(?:[ _-]?(?:wins|win|won|の?勝[ち利]|[赢贏胜勝]|ชนะ|승리?|thắng))?"
)
_IN_BRACKETS = rf" ?[(\[【](?:(?:{_PAIR}|{_DETAIL})[ ,、+/]*){{1,4}}[)\]】]"
# Among other results, a pair must be tied to its winner, or it might be a coup of its own.
_RESULT = re.compile(rf"{_WON}((?:{_IN_BRACKETS}| ?\+ ?(?:{_PAIR})|[ _-]?{_DETAIL}){{0,4}})")
_ONE_RESULT = re.compile(rf"\W*{_WON}((?:[ ,+/_-]*(?:{_PAIR}|{_DETAIL})){{1,4}})\W*")
_KNOWN = re.compile(
    "|".join(word for word in _WINNERS if len(word.encode()) > 1)
    + r"|résultat|[结結果靴局红紅蓝藍绿綠ｂｐｔ]|결과|ผล|(?<![^\s,])[bpt]+(?![^\s,])",
    re.IGNORECASE,
)
_NOT_A_GAP = re.compile(f"[^{re.escape(_SEPARATORS)}]")
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0e31-\u0e4e])"  # Python's \w omits accents and Thai vowels.
_WORD = re.compile(f"{_LETTER}+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_CODE = re.compile(r"\b[ac-fh-oqsu-z]\d+")
"""A label such as `H1`, whose letter is neither a result nor a colour."""
_LEGEND = re.compile(r"\b(?:b\W*[=:–-]\W*(?:ban|庄|莊)|p\W*[=:–-]\W*(?:pla|pun|闲|閒))")
_NUMBER = r"( ?(no|nr|num|number|id|index|name|号|號|数|數|次|编号|編號))?"
_SHOE_LINE = re.compile(r"\W*(?:shoe\W*\d+|shoe [a-z]\b|靴\W*\d+|第[\d一二三四五六七八九十]+靴)")
_LONGEST_RESULT = 120
_FENCE = re.compile(r"```[a-z]*")
_COLOURS = re.compile(r"[rgb]+|red|blue|green|[红紅蓝藍绿綠]+")

# Folding keeps every character in its place, so that a message can give its column.
_CAPITALS = string.ascii_uppercase + "ÉÀÁÒÔĐƯƠỜẮ"
_FOLD = str.maketrans(_CAPITALS, _CAPITALS.lower())
_FOLD |= {code + 0xFEE0: ord(chr(code).lower()) for code in range(0x21, 0x7F)}
_SHORT = {letter.lower(): outcome for letter, outcome in BY_LETTER.items()}
_SHORT["d"] = _SHORT["draw"] = DRAW
_NO_SEPARATORS = str.maketrans("", "", _SEPARATORS)


class Heading(StrEnum):
    """Each value is a pattern for the heading's words, in lower case."""

    RESULT = (
        r"((game|hand|round|coup|final|actual) ?)?(results?|outcomes?|winners?|wins?|won)"
        r"( b p( t)?| p b( t)?)?|b p t|p b t|win(ning|ner)? ?(side|hand)|won by|who won"
        r"|r[eé]sultat|resultado|ergebnis|gagnant|ganador|gewinner|[庄莊][闲閒]和?"
        r"|([开開][奖獎牌]|本局|牌局)?([结結赛賽]果|[赢贏]家|获?獲?[胜勝][方者负負敗])"
        r"|ผล|ผลลัพธ์|ผู้ชนะ|결과|승자|kết quả|ket qua"
    )
    COUPS = rf"{RESULT}|(shoes?|hands|coups|rounds|games|history|data|records|.*靴)[ \d]*|[\d ]+"
    """The key of a JSON list that can only be a record."""
    BETTING = (
        r"(.* )?(bets?|wagers?|stakes?|picks?|guess(es)?|predict\w*|profit|balance)( .*)?"
        r"|.*([下投]注|盈[亏虧]|[输輸][赢贏]).*"
    )
    HAND = (
        r"(player|banker|[pb]|[闲閒庄莊]家?) ?(points?|total|score|cards?|hand|[点點][数數]?|牌)?"
    )
    TABLE = rf"(table|[赌賭]?[桌台檯]|테이블|テーブル|โต๊ะ|bàn){_NUMBER}"
    SHOE = rf"(shoe|sabot|schuh|zapato|牌?靴|슈|シュー|ขอน){_NUMBER}"
    COUP = rf"(coup|hand|round|局|회차|รอบ|ván){_NUMBER}"
    COUNT = r"count|times|streak|run|length|(streak|run) length|in a row|连|連|次数|次數"
    BANKER_PAIR = r"(is )?(banker|b) ?pair|[庄莊]家?[对對]子?"
    PLAYER_PAIR = r"(is )?(player|p) ?pair|[闲閒]家?[对對]子?"
    PAIRS = r"pairs?|[对對]子?"
    NATURAL = r"(is )?natural|例牌|天牌"
    TOTAL = r"winning (total|points|score)"

    def names(self, cell: str) -> bool:
        return bool(re.fullmatch(self, plain_heading(cell)))

    def among(self, cells: list[str]) -> list[int]:
        """The columns with this heading."""
        return [at for at, cell in enumerate(cells) if self.names(cell)]


class Unknown(NamedTuple):
    """The first thing in a text that is not a result."""

    symbol: str
    offset: int


def fold(text: str) -> str:
    """Lower case, with full-width letters and digits made plain."""
    return text.translate(_FOLD)


def is_blank(text: str) -> bool:
    return not text.strip(_SEPARATORS)


def is_word(cell: str) -> bool:
    """Whether a cell holds something, and not a number."""
    return bool(cell) and not cell.lstrip("#+-")[:1].isdigit()


def quote(text: str) -> str:
    """Someone's text, made fit for a one-line message."""
    text = text.strip()
    return tr("'{text}'", text=repr(text if len(text) <= 40 else text[:39] + "…")[1:-1])


def read_results(text: str, start: int = 0) -> list[Outcome] | Unknown:
    folded = fold(text)
    letters = folded[start:].translate(_NO_SEPARATORS)
    if not letters.strip("bptd"):
        return [_SHORT[letter] for letter in letters]
    outcomes = []
    whole = _ONE_RESULT.fullmatch(folded, start) if len(folded) < _LONGEST_RESULT else None
    while found := _NOT_A_GAP.search(folded, start):
        match = whole or _RESULT.match(folded, found.start())
        if not match or not (outcome := _outcome(*match.groups())):
            return _unknown_at(text, found.start())
        outcomes.append(outcome)
        start = match.end()
    return outcomes


@lru_cache(maxsize=1024)
def results_in(cell: str) -> tuple[Outcome, ...]:
    """A cell's results, or none if it holds anything else."""
    results = read_results(cell)
    return () if isinstance(results, Unknown) else tuple(results)


def share_of_known_words(text: str) -> float:
    """How much of a text's start is results, or words that stand above them."""
    start = text[:65_536]
    return len("".join(_KNOWN.findall(start)).encode()) / max(len(start), 1)


def is_title(text: str) -> bool:
    """Whether this is prose, rather than results with a mistake among them."""
    words = _words(text)
    counts = [_results_meant(word) for word in words]
    prose = counts.count(0)
    lists_all_three = len({_WINNERS[word] for word in words if word in _WINNERS}) == len(Winner)
    allowed = max(prose, 3 if lists_all_three else 2)
    return not words or is_preamble(text) or (prose > 0 and sum(counts) <= allowed)


def is_spelt_out(text: str) -> bool:
    """Whether this has a result as a word, such as `Banker`."""
    return any(len(word) > 1 and word in _WINNERS for word in _words(text))


def shoe_heading(line: str) -> str | None:
    """The name in a line that only announces a shoe, such as `Shoe 2 (Friday)`."""
    match = _SHOE_LINE.match(fold(line[:120]))
    is_heading = match and not any(map(_results_meant, _words(line[match.end() :])))
    return tidy_name(line) if is_heading else None


def tidy_name(label: str) -> str:
    return " ".join(label.split()).strip('"#([:,;|=- ')


@lru_cache(maxsize=1024)
def plain_heading(cell: str) -> str:
    return " ".join(
        re.findall(rf"(?:{_LETTER}|\d)+", fold(_CAMEL_HUMP.sub(" ", cell[:80])).lower())
    )


def is_preamble(text: str) -> bool:
    """A legend such as `B = Banker`, or a code fence: either might be taken for results."""
    return bool(_LEGEND.search(fold(text[:400])) or _FENCE.fullmatch(text.strip()))


def complaint(place: str, symbol: str, neighbours: Iterable[str]) -> str:
    """Say why a symbol is refused. The texts around it show whether the record is in colours."""
    words = [word for text in neighbours for word in _words(text)]
    colours = [word for word in words if _COLOURS.fullmatch(word)]
    if 2 * len(colours) > len(words) and any(word.strip("b") for word in colours):
        message = Message(
            "At {place}, {symbol} is not a result. These look like colours, where B would mean "
            "blue (Player), not Banker. Write B for Banker, P for Player and T for Tie."
        )
    elif symbol[-1].isdigit():
        message = Message(
            "At {place}, {symbol} is not a result. A bare number could be a total, a count or a "
            "code, so remove it or give it a column of its own."
        )
    elif re.search("(?i)pair|[对對]", symbol):
        message = Message(
            "At {place}, {symbol} names a pair, but not who won. "
            "Put each pair in brackets after its winner."
        )
    else:
        message = Message("At {place}, {symbol} is not a result. Write Banker, Player or Tie.")
    return message.format(place=place, symbol=quote(symbol))


@lru_cache(maxsize=1024, typed=True)
def tagged(outcome: Outcome, details: str) -> Outcome | None:
    """A coup with the pairs, natural and total that a text adds, or None if they cannot be."""
    pairs = outcome.pairs | {side for side, pair in _PAIRS.items() if pair.search(details)}
    natural = outcome.natural or bool(_NATURAL.search(details))
    totals = (_DIGITS.get(each) or int(each) for each in _DIGIT.findall(details))
    total = max(totals, default=outcome.entered_total)
    if total is not None and total < (8 if natural else outcome.winner is not Winner.TIE):
        return None
    return outcome._replace(pairs=pairs, natural=natural, entered_total=total)


def _outcome(word: str, details: str) -> Outcome | None:
    outcome = _SHORT.get(word) or BY_LETTER[_WINNERS[word].letter]
    if not details:
        return outcome
    return tagged(WithEnding(*outcome) if _ENDING.search(details) else outcome, details)


def _words(text: str) -> list[str]:
    return _WORD.findall(_CODE.sub("", fold(text[:400])))


def _unknown_at(text: str, offset: int) -> Unknown:
    """Point at one letter in a run of results, or else at the whole word."""
    for word in _WORD.finditer(text):
        if word.start() <= offset < word.end() and not _mostly_results(fold(word[0])):
            return Unknown(word[0], word.start())
    return Unknown(text[offset], offset)


def _mostly_results(word: str) -> bool:
    if len(word) <= 4 and set(word) & set("aeiou"):
        return False  # Bet, Pit, Top.
    return 5 * sum(letter in _WINNERS for letter in word) >= 3 * len(word)


def _results_meant(word: str) -> int:
    """How many results a word holds, or was probably meant to hold."""
    if _mostly_results(word):
        return sum(letter in _WINNERS for letter in word)
    return int(
        len(word) == 1
        or bool(_RESULT.fullmatch(word) or _COLOURS.fullmatch(word) or re.fullmatch(_PAIR, word))
        or any(sorted(word) == sorted(known) for known in _WINNERS)
        or bool(get_close_matches(word, _LONG_WORDS, cutoff=0.8))
    )
