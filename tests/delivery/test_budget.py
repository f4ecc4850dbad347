from mysterium_adapters.delivery.budget import Budget, Limit


def test_a_call_counts_against_all_its_limits_or_none():
    now = [0]
    budget, chat, everyone = Budget(clock=lambda: now[0]), Limit("chat", 1, 6), Limit("all", 2, 60)

    assert budget.claim(chat, everyone) == 0
    assert budget.claim(chat, everyone) == 6
    now[0] = 6
    assert budget.claim(chat, everyone) == 0
    assert budget.claim(everyone) == 54


def test_a_call_that_can_wait_leaves_room_for_those_that_cannot():
    budget, minute = Budget(clock=lambda: 0), Limit("minute", 3, 60)

    assert [budget.claim(minute._replace(spare=2)) for _ in range(2)] == [0, 60]
    assert [budget.claim(minute) for _ in range(3)] == [0, 0, 60]


def test_a_slow_call_counts_from_its_end():
    now = [0]
    budget, chat = Budget(clock=lambda: now[0]), Limit("chat", 1, 1)
    budget.claim(chat)
    now[0] = 5
    budget.settle(chat)

    assert budget.claim(chat) == 1
