"""How much a problem's skills have lately been practised, on it or on any other problem."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from srmkit.bank.header import Header
from srmkit.clock import DAY
from srmkit.study.schedule import Record

_AGE_AT_HALF_WEIGHT = 10 * DAY


class Exposure:
    def __init__(self, headers: Sequence[Header], records: Mapping[str, Record]) -> None:
        self._times: dict[str, list[float]] = defaultdict(list)
        for header in headers:
            if record := records.get(header.id):
                for skill in header.skills:
                    self._times[skill] += [attempt.at for attempt in record.tries]

    def before(self, moment: float, header: Header) -> float:
        """The mean number of earlier tries at each skill, with older ones counting for less."""
        ages = (moment - at for skill in header.skills for at in self._times[skill] if at < moment)
        return sum(1 / (1 + age / _AGE_AT_HALF_WEIGHT) for age in ages) / (len(header.skills) or 1)
