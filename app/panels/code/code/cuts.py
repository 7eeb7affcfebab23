cuts = [(1 - {level}) / 2, (1 + {level}) / 2]
