"""Building any of the networks, and carrying what one has learnt into another."""

from deep3dsketch.networks.architecture import Architecture
from deep3dsketch.networks.field import FieldNetwork
from deep3dsketch.networks.paper import PaperNetwork
from deep3dsketch.networks.retrieval import RetrievalNetwork

Network = PaperNetwork | FieldNetwork | RetrievalNetwork
_NETWORKS: dict[str, type[Network]] = {"paper": PaperNetwork, "field": FieldNetwork, "retrieval": RetrievalNetwork}


def new_network(architecture: Architecture, categories: list[str]) -> Network:
    return _NETWORKS[architecture.method](architecture, categories)


def same_kind(one: Architecture, other: Architecture) -> bool:
    """Whether one network can stand in for the other, whatever their sizes."""
    kinds = {(each.method, each.view_aware, bool(each.trunk_widths)) for each in (one, other)}
    return len(kinds) == 1 and one.method != "retrieval"


def carry_over(source: Network, target: Network) -> None:
    """Copy the weights, matching categories and knobs by name. Between kinds, only the encoder fits."""
    if not same_kind(source.architecture, target.architecture):
        target.encoder.load_state_dict(source.encoder.state_dict())
        return
    known = source.state_dict()
    for name, tensor in target.state_dict().items():
        if name.startswith(("category_", "knob_")):
            old, new = (
                n.categories if name.startswith("category_") else n.architecture.knobs for n in (source, target)
            )
            shared = [label for label in new if label in old]
            tensor[[new.index(label) for label in shared]] = known[name][[old.index(label) for label in shared]]
        elif name in known:
            tensor.copy_(known[name])
