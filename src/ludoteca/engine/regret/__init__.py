"""Counterfactual regret minimisation, for games with secrets. Compiled."""
