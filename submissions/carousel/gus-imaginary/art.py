TOP = "*~~~~~~*"


def frames(*emojis):
	"""Return the frames side by side, pointing at the middle one."""
	width = 9 * len(emojis) - 1
	border = " ".join(TOP for _ in emojis)
	inside = " ".join("!  %s  !" % emoji for emoji in emojis)
	return "↓↓".center(width) + "\n" + border + "\n" + inside + "\n" + border
