package tournament

import "slices"

const none = -1

// maximumMatching returns the greatest number of disjoint pairs among n
// vertices, by Edmonds' blossom algorithm. A matching is the greatest exactly
// when no path between two unmatched vertices alternates between edges outside
// and inside it (Berge), as swapping those would gain a pair.
func maximumMatching(n int, adjacent func(a, b int) bool) (pairs int) {
	mate := slices.Repeat([]int{none}, n)

	// Pair greedily first. Nearly everyone may meet nearly everyone, so this leaves little to search for.
	for a := range n {
		for b := a + 1; b < n && mate[a] == none; b++ {
			if mate[b] == none && adjacent(a, b) {
				mate[a], mate[b] = b, a
				pairs++
			}
		}
	}
	for root := range n {
		if mate[root] == none && newTree(mate, root).augment(adjacent) {
			pairs++
		}
	}
	return pairs
}

// A tree is the alternating paths from one unmatched vertex. Outer vertices lie
// an even number of edges from the root, and the search goes on from them.
type tree struct {
	mate   []int
	parent []int // The way back to the root, by an edge outside the matching.
	base   []int // The vertex that stands for the blossom that each belongs to.
	outer  []bool
	queue  []int
}

func newTree(mate []int, root int) *tree {
	n := len(mate)
	t := &tree{mate: mate, parent: slices.Repeat([]int{none}, n), base: make([]int, n), outer: make([]bool, n)}
	for v := range t.base {
		t.base[v] = v
	}
	t.reach(root)
	return t
}

func (t *tree) reach(v int) {
	if !t.outer[v] {
		t.outer[v] = true
		t.queue = append(t.queue, v)
	}
}

// augment matches the root, if any path allows it.
func (t *tree) augment(adjacent func(a, b int) bool) bool {
	for ; len(t.queue) > 0; t.queue = t.queue[1:] {
		v := t.queue[0]
		for w := range t.mate {
			switch {
			case t.base[v] == t.base[w], t.mate[v] == w, !adjacent(v, w):
			case t.outer[w]:
				t.contract(v, w)
			case t.parent[w] != none:
			case t.mate[w] == none:
				t.parent[w] = v
				t.swapPath(w)
				return true
			default:
				t.parent[w] = v
				t.reach(t.mate[w])
			}
		}
	}
	return false
}

func (t *tree) swapPath(end int) {
	for end != none {
		v := t.parent[end]
		next := t.mate[v]
		t.mate[v], t.mate[end] = end, v
		end = next
	}
}

// contract shrinks the odd cycle that an edge between two outer vertices closes:
// a blossom. A path can go round it either way, so all its vertices are outer.
func (t *tree) contract(v, w int) {
	base := t.commonBase(v, w)
	inside := make([]bool, len(t.mate))
	climb := func(from, across int) {
		for t.base[from] != base {
			inside[t.base[from]], inside[t.base[t.mate[from]]] = true, true
			t.parent[from], across = across, t.mate[from]
			from = t.parent[across]
		}
	}
	climb(v, w)
	climb(w, v)
	for u := range t.base {
		if inside[t.base[u]] {
			t.base[u] = base
			t.reach(u)
		}
	}
}

// commonBase returns where the paths from two outer vertices to the root join.
func (t *tree) commonBase(v, w int) int {
	up := func(base int) int { return t.base[t.parent[t.mate[base]]] }
	passed := make([]bool, len(t.mate))
	for v = t.base[v]; t.mate[v] != none; v = up(v) {
		passed[v] = true
	}
	passed[v] = true
	for w = t.base[w]; !passed[w]; {
		w = up(w)
	}
	return w
}
