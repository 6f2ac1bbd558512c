"""Kill programs in mid-save, and check that nothing is lost: python -m tools.measure.kill_players"""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random

from tools.measure.kills import journey, match, migration, party, rated, study
from tools.measure.kills.killing import Scenario, kill_repeatedly

SCENARIOS: dict[str, Scenario] = {
    "match": match,
    "study": study,
    "migration": migration,
    "party": party,
    "rated": rated,
    "journey": journey,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="of each scenario")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=SCENARIOS)
    options = parser.parse_args()
    faults = []
    for name in [options.only] if options.only else SCENARIOS:
        with tempfile.TemporaryDirectory() as folder:
            report = kill_repeatedly(SCENARIOS[name], Path(folder, name), options.kills, Random(options.seed))
        print(f"{name}: {options.kills} kills, {report.steps} steps", flush=True)
        faults += report.faults
    print("\n".join(faults) or "Nothing was lost")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
