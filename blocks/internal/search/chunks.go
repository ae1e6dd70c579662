package search

import "sync"

const chunkBytes = 4 << 10

// pool hands out chunks of keys and takes them back. Nothing becomes garbage, so what it has handed
// out is what the search really uses.
type pool[K Key] struct {
	mutex sync.Mutex
	free  [][]K
	inUse int64 // chunks
}

func (p *pool[K]) take() []K {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.inUse++
	last := len(p.free) - 1
	if last < 0 {
		return make([]K, 0, chunkBytes/keyBytes[K]())
	}
	chunk := p.free[last]
	p.free = p.free[:last]
	return chunk[:0]
}

// list is a list of keys, kept in chunks.
type list[K Key] struct {
	full [][]K
	last []K
}

func (l *list[K]) add(key K, from *pool[K]) {
	if len(l.last) == cap(l.last) {
		l.extend(from)
	}
	l.last = append(l.last, key)
}

func (l *list[K]) extend(from *pool[K]) {
	l.full, l.last = l.chunks(), from.take()
}

// chunks lists the chunks, none of which is empty.
func (l *list[K]) chunks() [][]K {
	if l.last == nil {
		return l.full
	}
	return append(l.full, l.last)
}

func (l *list[K]) size() int { return len(l.full)*cap(l.last) + len(l.last) }

// release empties the list into the pool.
func (l *list[K]) release(to *pool[K]) {
	chunks := l.chunks()
	to.mutex.Lock()
	to.free, to.inUse = append(to.free, chunks...), to.inUse-int64(len(chunks))
	to.mutex.Unlock()
	l.full, l.last = chunks[:0], nil
}

// layer is the keys at one depth. It has a list for each shard, which the top bits of a key's hash choose.
type layer[K Key] []list[K]

func (l layer[K]) size() (keys int) {
	for i := range l {
		keys += l[i].size()
	}
	return keys
}

func (l layer[K]) chunks() (all [][]K) {
	for i := range l {
		all = append(all, l[i].chunks()...)
	}
	return all
}

func (l layer[K]) release(to *pool[K]) {
	for i := range l {
		l[i].release(to)
	}
}

// add puts keys into their shards.
func (l layer[K]) add(keys []K, from *pool[K]) {
	shards := uint64(len(l))
	for _, key := range keys {
		l[hash(key)>>32*shards>>32].add(key, from)
	}
}

// split moves the keys into a layer of more shards.
func (l layer[K]) split(shards int, from *pool[K]) layer[K] {
	finer := make(layer[K], shards)
	for i := range l {
		for _, chunk := range l[i].chunks() {
			finer.add(chunk, from)
		}
		l[i].release(from)
	}
	return finer
}
