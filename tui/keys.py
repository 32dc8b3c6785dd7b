"""Actions with two keys. VS Code or a browser keeps the second of each pair for itself.

The first works everywhere, so it is the one that the footer shows.
"""

HELP = "f2,f1"
THEME = "f4,ctrl+p"
QUIT = "ctrl+c,ctrl+q"
HINT = "question_mark,ctrl+t"
SKIP = "ctrl+s,ctrl+n"
RESTART = "ctrl+l,f5"
PLAY = "ctrl+l,ctrl+g"
