import pytest

from game.storage.store import Store


@pytest.fixture
def start():
    """Starts one more copy of the program's store, once the earlier ones have written what they can."""
    stores = []

    def start():
        for store in stores:
            store.flush()
        stores.append(Store.open())
        return stores[-1]

    yield start
    for store in stores:
        store.close()
