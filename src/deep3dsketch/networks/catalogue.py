"""Building either network, and carrying what one has learnt into another."""

from deep3dsketch.networks.architecture import Architecture
from deep3dsketch.networks.field import FieldNetwork
from deep3dsketch.networks.paper import PaperNetwork

Network = PaperNetwork | FieldNetwork


def new_network(architecture: Architecture, categories: list[str]) -> Network:
    return (PaperNetwork if architecture.method == "paper" else FieldNetwork)(architecture, categories)


def carry_over(source: Network, target: Network) -> None:
    """Copy the weights, matching categories and knobs by name. Between methods, only the encoder fits."""
    if type(source) is not type(target):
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
        else:
            tensor.copy_(known[name])
