"""`make bench`: the product beside its baselines."""
