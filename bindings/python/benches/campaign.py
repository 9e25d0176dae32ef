"""What rating a campaign costs: python campaign.py [RAY_ADDRESS]

It rates generated match-3 levels with the default options, and scales the time up to 10,000 levels.
"""

import sys
import time

import tilefall

levels = tilefall.generate("match3", count=60, seed=31, games=100).levels
start, work = time.perf_counter(), time.process_time()
tilefall.rate_campaign("match3", levels, address=sys.argv[1] if len(sys.argv) > 1 else None)
seconds, work = ((it / len(levels)) for it in (time.perf_counter() - start, time.process_time() - work))
print(f"a level takes {seconds:.2f} s, and {work:.2f} s of this process's cores")
print(
    f"10,000 levels take {seconds * 10_000 / 3600:.2f} hours, and {work * 10_000 / 3600:.2f} of those cores"
)
