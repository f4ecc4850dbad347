from tests.harness.party import Party

NAMES = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"]


def party(channel, players):
    return Party(channel.person(name) for name in NAMES[:players])


def errors(slack):
    return [refusal[2].partition(":")[0] for refusal in slack.refusals]
