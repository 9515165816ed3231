import pytest
from helpers import document, errors_of


def advice_on(tag, name):
    (line,) = [line for line in errors_of(document(f'<{tag} x="5" y="5" {name}="1"/>')) if "no attribute" in line]
    return line.partition("; ")[2]


@pytest.mark.parametrize(
    ("tag", "name", "meant"),
    [
        ("target", "color", "needs"),
        ("target", "colour", "needs"),
        ("target", "colr", "needs"),
        ("filter", "color", "passes"),
        ("splitter", "color", "reflects"),
        ("switch", "needs", "color"),
        ("laser", "colour", "color"),
        ("mirror", "size", "length"),
        ("mirror", "width", "length"),
        ("ball", "size", "radius"),
        ("prism", "radius", "side"),
        ("wall", "length", "width"),
        ("wall", "thickness", "height"),
        ("mirror", "rotation", "angle"),
        ("laser", "direction", "angle"),
        ("mirror", "name", "id"),
        ("mirror", "rotatable", "allow"),
        ("door", "duration", "seconds"),
        ("ice", "seconds", "melts"),
        ("target", "intensity", "min-intensity"),
        ("mirror", "lenght", "length"),
        ("mirror", "one_sided", "one-sided"),
        ("mirror", "di", "id"),
    ],
)
def test_a_misnamed_attribute_leads_to_the_one_that_was_meant(tag, name, meant):
    assert advice_on(tag, name) == f'did you mean "{meant}"?'


@pytest.mark.parametrize(("tag", "name"), [("wall", "color"), ("laser", "radius"), ("mirror", "delay")])
def test_a_far_fetched_likeness_is_not_offered(tag, name):
    assert advice_on(tag, name).startswith("use one of: ")


def test_an_attribute_that_is_written_already_is_passed_over():
    (line,) = errors_of(document('<wall x="5" y="5" width="2" length="1"/>'))
    assert line.endswith('did you mean "height"?')
