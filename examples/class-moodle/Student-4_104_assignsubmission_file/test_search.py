from search import fewest_steps

assert fewest_steps(["S.E"]) == 2
print("ok")
