"""The short sounds. Tuned ones keep to C major and its neighbours, as the loops do, so that they agree."""
