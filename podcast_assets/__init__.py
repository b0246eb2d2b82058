"""Podcasts in, a cited knowledge store out."""

import gc
import os

# By default torch's threads spin for milliseconds while they wait for each other, which makes inference
# many times slower as soon as another program wants a core. OpenMP reads this when torch is imported.
os.environ.setdefault("GOMP_SPINCOUNT", "2000")
# By default, a fifth of the time that the libraries take to import goes on collecting garbage.
gc.set_threshold(50_000)
