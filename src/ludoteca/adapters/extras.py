"""The error for a feature whose library is not installed."""


def missing_extra(feature: str, extra: str, error: ModuleNotFoundError) -> ModuleNotFoundError:
    return ModuleNotFoundError(
        f"{feature} needs {error.name}: pip install 'ludoteca[{extra}]'", name=error.name
    )
