"""Train the network of `wilywords scan`: python scripts/train_letters WEIGHTS.npz

docs/scan.md says what to install first.
"""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from cells import Cells
from torch import nn

from wilywords.photo.alphabets import OUTPUTS
from wilywords.photo.network import CONVOLUTIONS, FEATURES, PATCH

SEED = 1
BATCH = 128


def network():
    layers, depth, side = [], 1, PATCH
    for channels, kernel, stride, pooled in CONVOLUTIONS:
        layers += [nn.Conv2d(depth, channels, kernel, stride, kernel // 2, bias=False)]
        layers += [nn.BatchNorm2d(channels), *[nn.MaxPool2d(2)] * pooled, nn.ReLU(inplace=True)]
        depth, side = channels, side // stride // (1 + pooled)
    layers += [nn.Flatten(), nn.Linear(depth * side * side, FEATURES, bias=False)]
    layers += [nn.BatchNorm1d(FEATURES), nn.ReLU(inplace=True), nn.Linear(FEATURES, OUTPUTS)]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def train(model, patches, labels, epochs):
    steps = len(labels) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=steps * epochs, pct_start=0.1
    )
    for epoch in range(1, epochs + 1):
        total = 0.0
        for chosen in torch.randperm(len(labels))[: steps * BATCH].view(steps, BATCH):
            batch = (patches[chosen, None] / 255).contiguous(memory_format=torch.channels_last)
            with torch.autocast("cpu", torch.bfloat16):
                loss = nn.functional.cross_entropy(model(batch), labels[chosen])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch}: loss {total / steps:.3f}, {time.process_time():.0f} s", flush=True)


def exported(model, labels):
    """The weights as `wilywords.photo.network` takes them, with the batch norms folded in."""
    model.eval()
    arrays = {}
    *hidden, last = [layer for layer in model if isinstance(layer, nn.Conv2d | nn.Linear)]
    norms = [layer for layer in model if isinstance(layer, nn.BatchNorm1d | nn.BatchNorm2d)]
    names = [*(f"conv{number}" for number in range(len(CONVOLUTIONS))), "features"]
    for name, layer, norm in zip(names, hidden, norms, strict=True):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        depth = layer.weight.shape[1] if layer.weight.ndim == 4 else CONVOLUTIONS[-1][0]
        channels_last = layer.weight.reshape(len(gain), depth, -1).permute(2, 1, 0)
        arrays[name] = channels_last.reshape(-1, len(gain)) * gain
        arrays[f"{name}_bias"] = norm.bias - norm.running_mean * gain
    # Without the shares that the outputs had in training, scores are likelihoods.
    shares = torch.bincount(labels, minlength=OUTPUTS).clamp(min=1) / len(labels)
    arrays |= {"scores": last.weight.T, "scores_bias": last.bias - shares.log()}
    return {name: array.detach().numpy().astype(np.float16) for name, array in arrays.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--thousands", type=int, default=900, help="of cells to make up")
    parser.add_argument("--epochs", type=int, default=4)
    args = parser.parse_args()
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    cells = Cells(SEED)
    batches = [cells.batch(1000) for _ in range(args.thousands)]
    patches, labels = (
        torch.from_numpy(np.concatenate(part)) for part in zip(*batches, strict=True)
    )
    print(f"{len(labels):,} cells, {time.process_time():.0f} s", flush=True)
    model = network()
    train(model, patches, labels, args.epochs)
    np.savez_compressed(args.out, **exported(model, labels))


main()
