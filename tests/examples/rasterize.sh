#!/bin/sh
# usage: rasterize.sh THUD SCRATCH MAP...
# Tiled's own tmxrasterizer must draw each map as `thud art` does, once the layer of objects is hidden.
set -eu
thud=$1 scratch=$2
shift 2
mkdir -p "$scratch"
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR="$scratch"
chmod 700 "$scratch"

for map; do
    "$thud" art -q "$map" -o "$scratch/ours.png"
    tmxrasterizer --no-smoothing --hide-layer objects "$map" "$scratch/tiled.png"
    # The same pixels always make the same file, so Tiled's are passed through as an image layer.
    size=$(od -An -v -j16 -N8 -tu1 "$scratch/tiled.png" |
        awk '{ printf "width=\"%d\" height=\"%d\"", $3 * 256 + $4, $7 * 256 + $8 }')
    echo "<map $size tilewidth=\"1\" tileheight=\"1\"><imagelayer><image source=\"tiled.png\"/>
        </imagelayer></map>" >"$scratch/tiled.tmx"
    "$thud" art -q "$scratch/tiled.tmx" -o "$scratch/theirs.png"
    cmp -s "$scratch/ours.png" "$scratch/theirs.png" || {
        echo "$map: $scratch/ours.png is not $scratch/tiled.png" >&2
        exit 1
    }
done
echo "rasterize.sh: $# maps are as Tiled draws them"
