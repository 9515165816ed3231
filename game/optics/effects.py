"""The things that can happen to light, by the names that a puzzle uses to require them."""

REFLECTION = 1
REFRACTION = 2
TOTAL_REFLECTION = 4
DISPERSION = 8
BOTH_FACES = 16
DOUBLE_DUTY = 32

EFFECTS = {
    "reflection": REFLECTION,
    "refraction": REFRACTION,
    "total-internal-reflection": TOTAL_REFLECTION,
    "dispersion": DISPERSION,
    "both-faces": BOTH_FACES,
    "double-duty": DOUBLE_DUTY,
}
