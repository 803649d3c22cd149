"""How a game is shown, as data: boards, panels, diagrams and handbooks."""
