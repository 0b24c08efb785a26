"""The characters' names."""

from .language import Phrase

CHARACTER_NAMES = {
    "photon": Phrase("Photon"),
    "muon": Phrase("Muon"),
    "neutrino": Phrase("Neutrino"),
    "quark": Phrase("Quark"),
    "electron": Phrase("Electron"),
    "higgs": Phrase("Higgs"),
    "gluon": Phrase("Gluon"),
    "tau": Phrase("Tau"),
    "positron": Phrase("Positron"),
    "pion": Phrase("Pion"),
    "graviton": Phrase("Graviton"),
    "tachyon": Phrase("Tachyon"),
}
