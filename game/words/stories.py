"""The campaign's chapters, and each mission's title and story."""

from .language import Phrase, tr

CHAPTERS = (
    Phrase("Calibration"),
    Phrase("Geometry"),
    Phrase("Energy"),
    Phrase("Interference"),
    Phrase("Criticality"),
)
_STORIES = (
    (
        Phrase("First Light"),
        Phrase(
            "A silver atom in an uneven magnetic field swings up or down, never in between. Your first "
            "clues are just as plain."
        ),
    ),
    (
        Phrase("Avalanche"),
        Phrase(
            "In a photomultiplier, one photon frees an electron, and that one frees many more. One question "
            "can bring many answers."
        ),
    ),
    (
        Phrase("Spectral Lines"),
        Phrase(
            "Sodium's yellow light is really two lines, very close together. Some clues come as close pairs "
            "too."
        ),
    ),
    (
        Phrase("Off the Bench"),
        Phrase(
            "A qubit is calibrated against states that are already known. Today the lab tells you very "
            "little."
        ),
    ),
    (
        Phrase("Shared Orbit"),
        Phrase(
            "One orbital holds up to two electrons, with opposite spins. Now one hand can hold two clues."
        ),
    ),
    (
        Phrase("Cold Start"),
        Phrase(
            "Superconducting qubits work a hundredth of a degree above absolute zero. In that cold, nothing "
            "is given."
        ),
    ),
    (
        Phrase("Dark Fringe"),
        Phrase(
            "Where two waves cancel, the screen stays dark. The dark stripes tell as much as the bright ones."
        ),
    ),
    (
        Phrase("Half-Life"),
        Phrase(
            "Nobody can say when one nucleus will decay, only how likely it is. The last pile is like that."
        ),
    ),
    (
        Phrase("Particle in a Box"),
        Phrase("A confined electron is likelier in some places than in others. Start by asking where."),
    ),
    (
        Phrase("Heralded Photon"),
        Phrase(
            "Some crystals split one photon into two, so catching one announces the other. Your first "
            "signals have already come."
        ),
    ),
    (
        Phrase("Spin Echo"),
        Phrase(
            "One well-timed pulse makes drifting spins line up again. Listen for the row's echo in the "
            "column."
        ),
    ),
    (
        Phrase("Band Gap"),
        Phrase(
            "In a crystal, electrons may have only certain bands of energy. Find the bands, and mind the "
            "echoes."
        ),
    ),
    (
        Phrase("Rabi's Swing"),
        Phrase(
            "Driven at its own frequency, a qubit swings fully from 0 to 1. For a short while, everything "
            "answers."
        ),
    ),
    (
        Phrase("Quantum Corral"),
        Phrase(
            "A ring of 48 iron atoms once trapped electron waves on copper. Ripples inside a border: place "
            "and echo."
        ),
    ),
    (
        Phrase("Delay Line"),
        Phrase(
            "A long coil of glass fibre holds a photon back for a few microseconds. Some answers were sent "
            "before you began."
        ),
    ),
    (
        Phrase("Hall of Mirrors"),
        Phrase(
            "Between two good mirrors, a photon bounces many thousands of times. Resonance makes a faint "
            "echo loud."
        ),
    ),
    (
        Phrase("The Ladder"),
        Phrase(
            "An atom's energy comes in steps, with nothing between the rungs. Count how high the code has "
            "climbed."
        ),
    ),
    (
        Phrase("Parity Check"),
        Phrase(
            "Error correction asks only whether a group of qubits is even or odd. That finds the fault and "
            "spares the data."
        ),
    ),
    (
        Phrase("Domain Walls"),
        Phrase(
            "In a chain of magnets, each change of direction costs energy. Count the walls, not the magnets."
        ),
    ),
    (
        Phrase("Lights Out"),
        Phrase(
            "A trapped ion glows in one state and stays dark in the other. From now on the matrix keeps its "
            "glow to itself."
        ),
    ),
    (
        Phrase("Selection Rules"),
        Phrase(
            "An atom jumps between levels only if energy and symmetry both allow it. Two kinds of counting "
            "must agree."
        ),
    ),
    (
        Phrase("Conservation"),
        Phrase("In a closed system, energy moves about but its total stays. Count across the whole code."),
    ),
    (
        Phrase("Spin Wave"),
        Phrase("A flipped spin travels along a magnet as a wave. Follow the flips, and their echoes."),
    ),
    (
        Phrase("Quench"),
        Phrase(
            "Cool a magnet too fast, and walls freeze between its domains. The first traces are there "
            "already."
        ),
    ),
    (
        Phrase("Beam Splitter"),
        Phrase(
            "A half-silvered mirror gives a photon two paths. Weigh one half of the code against the other."
        ),
    ),
    (
        Phrase("Empty Space"),
        Phrase("Even a perfect vacuum fluctuates, but it gives no energy away. No answer comes free here."),
    ),
    (
        Phrase("Pulse Train"),
        Phrase(
            "Qubits are steered by microwave pulses a few dozen nanoseconds long. Look for three beats in a "
            "row."
        ),
    ),
    (
        Phrase("Repeater"),
        Phrase(
            "A qubit cannot be copied, so long links pass entanglement from station to station. Ask your "
            "neighbours."
        ),
    ),
    (
        Phrase("Pauli's Rule"),
        Phrase("No two electrons can share one quantum state. No gate may share a cell."),
    ),
    (
        Phrase("The Detector"),
        Phrase(
            "In physics, an observer is anything that keeps a record; it needs no mind. Tonight there is "
            "only one."
        ),
    ),
    (
        Phrase("No Signal"),
        Phrase("Entanglement alone can carry no message. Let the tokens do all the talking."),
    ),
    (
        Phrase("Two Slits"),
        Phrase(
            "Electrons sent one at a time still build up stripes. Patterns appear only when everything is "
            "added up."
        ),
    ),
    (
        Phrase("Critical Point"),
        Phrase("At a critical point, fluctuations come in every size at once. So do the clues."),
    ),
    (
        Phrase("Casimir Plates"),
        Phrase(
            "Two mirrors very close in a vacuum are drawn together. You start close, and get no more help."
        ),
    ),
    (
        Phrase("Fermi Sea"),
        Phrase(
            "Electrons in a cold metal fill every state up to a sharp edge. Only the empty places are of "
            "any use."
        ),
    ),
    (
        Phrase("Ising Chain"),
        Phrase(
            "Each spin feels only its neighbours, yet at absolute zero the whole chain lines up. Agree "
            "without a word."
        ),
    ),
    (
        Phrase("Schrödinger's Cat"),
        Phrase("Schrödinger's cat was meant to show a problem, not a pet. Only one of you may open the box."),
    ),
    (
        Phrase("Tunnelling"),
        Phrase(
            "A particle can cross a barrier that it lacks the energy to climb. The odds fall fast with "
            "every step."
        ),
    ),
    (
        Phrase("Superradiance"),
        Phrase("Atoms that radiate in step give one short, bright flash. One detector must catch it."),
    ),
    (
        Phrase("The Last Measurement"),
        Phrase(
            "A measurement gives one result, and the superposition is gone. No words, no second look: find "
            "the code."
        ),
    ),
)


def stage_title(number: int) -> str:
    return tr("Mission {number}: {title}", number=number, title=_STORIES[number - 1][0])


def stage_story(number: int) -> str:
    return _STORIES[number - 1][1]()
