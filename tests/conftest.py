import pytest


@pytest.fixture(autouse=True, scope="session")
def _keep_away_from_the_players_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROOKERY_HOME", str(tmp_path_factory.mktemp("home")))
        yield
