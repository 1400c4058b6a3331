//! The sets into which links join things: games that are alike, or players who have met.

/// For each of `count` things, the number of its set. Sets are numbered from 0 in the order of their first members.
pub(super) fn sets(count: usize, links: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..count).collect();
    let root = |parents: &mut [usize], mut member: usize| {
        while parents[member] != member {
            parents[member] = parents[parents[member]];
            member = parents[member];
        }
        member
    };
    for link in links {
        let [one, other] = link.map(|member| root(&mut parents, member));
        parents[one.max(other)] = one.min(other);
    }
    let (mut sets, mut next_set) = (Vec::with_capacity(count), 0);
    for (member, parent) in parents.into_iter().enumerate() {
        // A parent comes before its children, and so has its number already.
        sets.push(if parent == member { next_set } else { sets[parent] });
        next_set += usize::from(parent == member);
    }
    sets
}
