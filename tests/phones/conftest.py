from tests.ui.conftest import launch, unpainted  # noqa: F401 (fixtures)
