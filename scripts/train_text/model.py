"""The text network in PyTorch, and its weights in the form that numpy runs."""

import unicodedata

import numpy as np
import torch
from torch import nn

from wilywords.photo.word_list.text_network import CONVOLUTIONS, SCRIPTS, SIGNS, margins, outputs_of

# A rare letter learns from those that it looks like: É from E and Á, and Cyrillic Р from P.
LOOK_ALIKES = dict(
    zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТУХІЈØŁĐ", "ABEZHIKMNOPTYXABEKMHOPCTYXIJOLD", strict=True)
)


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        layers, depth = [], 1
        for channels, kernel, stride in CONVOLUTIONS:
            convolution = nn.Conv2d(depth, channels, kernel, stride, margins(kernel, stride))
            layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
            depth = channels
        self.layers = nn.Sequential(*layers)
        parts = [
            {sign, *(LOOK_ALIKES.get(part, part) for part in unicodedata.normalize("NFD", sign))}
            for sign in SIGNS + "".join(SCRIPTS)
        ]
        every_part = sorted(set().union(*parts))
        self.made_of = torch.tensor([[float(p in own) for p in every_part] for own in parts])
        self.parts = nn.Linear(depth, len(every_part))

    def forward(self, strips, script):
        """The log of the chance of each of the script's outputs, by strip and frame."""
        features = self.layers(strips)[:, :, 0].transpose(1, 2)
        made_of = self.made_of[outputs_of(script)]
        weight, bias = made_of @ self.parts.weight, made_of @ self.parts.bias
        return nn.functional.linear(features, weight, bias).log_softmax(2)

    @torch.no_grad()
    def exported(self):
        weights = {
            "scores": (self.made_of @ self.parts.weight).T,
            "scores_bias": self.made_of @ self.parts.bias,
        }
        for number in range(len(CONVOLUTIONS)):
            convolution, norm, _ = self.layers[3 * number : 3 * number + 3]
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            weights[f"conv{number}"] = convolution.weight.permute(2, 3, 1, 0).flatten(0, 2) * gain
            weights[f"conv{number}_bias"] = (
                convolution.bias - norm.running_mean
            ) * gain + norm.bias
        return {name: each.numpy().astype(np.float16) for name, each in weights.items()}
