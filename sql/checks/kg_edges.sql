-- error: spoken_edges_cite_a_span
SELECT x.* FROM kg_edges x LEFT JOIN transcripts t USING (episode_id)
WHERE episode_id = $episode_id AND relation NOT IN ('has_episode', 'hosts', 'guests_on')
    AND NOT is_span(t.text, char_start, char_end);

-- error: edges_join_nodes
WITH nodes AS (SELECT node_id FROM episode_nodes WHERE episode_id = $episode_id)
FROM kg_edges WHERE episode_id = $episode_id AND (source_id NOT IN (FROM nodes) OR target_id NOT IN (FROM nodes));

-- warning: a_full_episode_has_spoken_edges
FROM profiles p
WHERE episode_id = $episode_id AND token_count >= 5000
    AND NOT EXISTS (FROM kg_edges x WHERE x.episode_id = p.episode_id AND x.char_start IS NOT NULL AND x.relation <> 'spoke_in');
