"""The pages of rules, lessons, puzzles, odds and printed kits."""
