# Reads `nm -A -P -g` for some object files, and fails if more than `most` of them are in a ring.
#
# One file uses another if it leaves undefined a name that the other defines. A ring is a strongly
# connected component of that graph: files that can all reach each other. Warshall's algorithm finds
# who reaches whom, which is quick enough for a few hundred files.

{
    file = $1
    sub(/:$/, "", file)
    if (!(file in number)) {
        number[file] = ++files
        name[files] = file
    }
    if ($3 == "U") {
        user[++uses] = number[file]
        used[uses] = $2
    } else {
        home[$2] = number[file]
    }
}

function find_who_reaches_whom(    use, via, from, to) {
    for (use = 1; use <= uses; use++)
        if (used[use] in home) reaches[user[use], home[used[use]]] = 1
    for (via = 1; via <= files; via++)
        for (from = 1; from <= files; from++)
            if ((from, via) in reaches)
                for (to = 1; to <= files; to++)
                    if ((via, to) in reaches) reaches[from, to] = 1
}

function gather_ring(first,    other, size) {
    for (other = first; other <= files; other++) {
        if ((first, other) in reaches && (other, first) in reaches) {
            ring_of[other] = first
            size++
        }
    }
    return size
}

# Each file, with one name for each file of the ring that it uses.
function show_ring(ring, size,    member, use, target, line, shown) {
    printf "%d files call each other in a ring, and the most allowed is %d:\n", size, most
    for (member = ring; member <= files; member++) {
        if (ring_of[member] != ring) continue
        line = "  " name[member] " uses"
        for (use = 1; use <= uses; use++) {
            if (user[use] != member || !(used[use] in home)) continue
            target = home[used[use]]
            if (ring_of[target] == ring && !shown[member, target]++) line = line " " used[use]
        }
        print line
    }
}

END {
    if (files == 0) {
        print "There are no object files to read."
        exit 1
    }
    find_who_reaches_whom()
    for (file = 1; file <= files; file++) {
        size = ring_of[file] ? 0 : gather_ring(file)
        if (size > most) {
            show_ring(file, size)
            failed = 1
        }
    }
    exit failed
}
