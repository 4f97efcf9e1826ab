"""Ranks the code2vec paper's sums and analogies among the shipped model's name vectors."""

from namelint.errors import NamelintError
from namelint.naming import name_vectors

# Two names are a sum and three an analogy; the last of each row is the paper's answer.
EXAMPLES = """\
equals toLowerCase equalsIgnoreCase
get value getValue
getRequest addBody postRequest
remove add update
decode fromBytes deserialize
receive download send upload
open connect close disconnect
lower toLowerCase upper toUpperCase
down onMouseDown up onMouseUp
start activate end deactivate"""


def main() -> None:
    vectors = name_vectors()
    for *given, answer in map(str.split, EXAMPLES.splitlines()):
        try:
            if len(given) == 2:
                nearest = vectors.similar(given, 20_000)
            else:
                nearest = vectors.analogy(given[0], given[1], given[2], 20_000)
        except NamelintError as error:
            print(f"| {' '.join(given)} | {answer} | {error} |")
            continue
        names = [neighbour.name for neighbour in nearest]
        rank = names.index(answer) + 1 if answer in names else "no vector"
        print(f"| {' '.join(given)} | {answer} | {rank} | {', '.join(names[:3])} |")


if __name__ == "__main__":
    main()
