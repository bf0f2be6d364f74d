import asyncio
import os
import time

import pytest

from eldest.server.pool import Pool
from eldest.service.refusals import Unavailable


def with_pool(size, test):
    async def run():
        pool = Pool(size)
        try:
            await test(pool)
        finally:
            pool.close()

    asyncio.run(run())


@pytest.mark.slow
def test_a_worker_that_dies_or_hangs_is_replaced():
    async def test(pool):
        first = await pool.run(os.getpid)
        assert await pool.run(os.getpid) == first != os.getpid()
        os.kill(first, 9)
        second = await pool.run(os.getpid)
        with pytest.raises(Unavailable):
            await pool.run(time.sleep, 1000, timeout=0.01)
        assert len({first, second, await pool.run(os.getpid)}) == 3

    with_pool(1, test)


def test_under_load_bots_think_less():
    async def test(pool):
        assert await pool.think(float, seconds=1000) > 900
        allowed = await asyncio.gather(*(pool.think(float, seconds=1000) for _ in range(50)))
        assert min(allowed) < 50
        assert sum(allowed) < 6000

        _, late = await asyncio.gather(pool.think(time.sleep, seconds=0.2), pool.think(float, seconds=0.1))
        assert late < 0.01

    with_pool(1, test)


def test_requests_leave_a_worker_for_the_tables_and_are_refused_when_too_many_wait():
    async def test(pool):
        requests = [asyncio.create_task(pool.run(time.sleep, 1000)) for _ in range(32)]
        await asyncio.sleep(0)
        with pytest.raises(Unavailable, match="busy"):
            await pool.run(os.getpid)
        assert await pool.think(float, seconds=1) > 0
        for request in requests:
            request.cancel()
        await asyncio.gather(*requests, return_exceptions=True)

    with_pool(2, test)


def test_a_hint_does_not_wait_behind_reviews():
    async def test(pool):
        reviews = [asyncio.create_task(pool.run(time.sleep, 1000)) for _ in range(32)]
        await asyncio.sleep(0)
        assert await pool.run(abs, -1, urgent=True) == 1
        for review in reviews:
            review.cancel()
        await asyncio.gather(*reviews, return_exceptions=True)

    with_pool(2, test)
