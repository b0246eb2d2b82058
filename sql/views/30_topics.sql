CREATE VIEW episode_topics AS
SELECT n.episode_id, n.topic, coalesce(o.text, n.text) AS title, n.text AS phrases, n.char_start, n.char_end
FROM map_notes n
LEFT JOIN summary_items o ON o.episode_id = n.episode_id AND o.char_start = n.char_start AND o.section = 'outline'
WHERE n.kind = 'topic';
COMMENT ON VIEW episode_topics IS 'One row a stretch of an episode on one topic.';
COMMENT ON COLUMN episode_topics.episode_id IS 'The episode.';
COMMENT ON COLUMN episode_topics.topic IS 'Matches insights.topic and map_notes.topic.';
COMMENT ON COLUMN episode_topics.title IS 'Its line in the outline, else its key phrases.';
COMMENT ON COLUMN episode_topics.phrases IS 'Its key phrases, most telling first.';
COMMENT ON COLUMN episode_topics.char_start IS 'Where the words start in transcripts.text.';
COMMENT ON COLUMN episode_topics.char_end IS 'Where they end, exclusive.';

CREATE VIEW topic_episodes AS
SELECT x.node_id, n.label, n.kind, x.episode_id, e.show_id, s.title AS show_title, e.title AS episode_title,
    e.published_at, x.mentions, x.char_start
FROM (
    SELECT x.episode_id, coalesce(a.merged_id, x.target_id) AS node_id, count(DISTINCT x.char_start) AS mentions,
        min(x.char_start) AS char_start
    FROM kg_edges x LEFT JOIN kg_analysis a ON a.node_id = x.target_id
    WHERE x.relation IN ('about', 'mentions')
    GROUP BY 1, 2
) x
JOIN kg_nodes n ON n.node_id = x.node_id
JOIN episodes e ON e.episode_id = x.episode_id
JOIN shows s ON s.show_id = e.show_id;
COMMENT ON VIEW topic_episodes IS 'One row a topic or entity of the graph in one episode. Its merged wordings count as one.';
COMMENT ON COLUMN topic_episodes.node_id IS 'The node in kg_nodes that stands for all its wordings.';
COMMENT ON COLUMN topic_episodes.label IS 'The name to show.';
COMMENT ON COLUMN topic_episodes.kind IS 'person, organization, product, place or topic.';
COMMENT ON COLUMN topic_episodes.episode_id IS 'The episode.';
COMMENT ON COLUMN topic_episodes.show_id IS 'The show.';
COMMENT ON COLUMN topic_episodes.show_title IS 'The name of the show.';
COMMENT ON COLUMN topic_episodes.episode_title IS 'The title of the episode.';
COMMENT ON COLUMN topic_episodes.published_at IS 'Publication time in UTC.';
COMMENT ON COLUMN topic_episodes.mentions IS 'How many sentences show it.';
COMMENT ON COLUMN topic_episodes.char_start IS 'Where the first of them starts in transcripts.text.';

CREATE VIEW topics AS
SELECT node_id, label, kind, count(DISTINCT show_id) AS shows, count(*) AS episodes, sum(mentions)::BIGINT AS mentions,
    min(published_at) AS first_heard, max(published_at) AS last_heard
FROM topic_episodes
GROUP BY node_id, label, kind;
COMMENT ON VIEW topics IS 'One row a topic or entity of the graph, across all shows.';
COMMENT ON COLUMN topics.node_id IS 'The node in kg_nodes that stands for all its wordings.';
COMMENT ON COLUMN topics.label IS 'The name to show.';
COMMENT ON COLUMN topics.kind IS 'person, organization, product, place or topic.';
COMMENT ON COLUMN topics.shows IS 'How many shows speak of it.';
COMMENT ON COLUMN topics.episodes IS 'How many episodes do.';
COMMENT ON COLUMN topics.mentions IS 'How many sentences show it.';
COMMENT ON COLUMN topics.first_heard IS 'When the first of those episodes was published.';
COMMENT ON COLUMN topics.last_heard IS 'When the last was.';

CREATE MACRO topic_timeline(subject) AS TABLE
SELECT date_trunc('month', published_at)::DATE AS month, show_title, count(DISTINCT episode_id) AS episodes,
    sum(mentions)::BIGINT AS mentions
FROM topic_episodes
WHERE node_id IN (SELECT merged_id FROM kg_nodes WHERE has_name(label, subject) OR (kind <> 'person' AND has_words(label, subject)))
GROUP BY 1, 2
ORDER BY 1, 2;
COMMENT ON MACRO TABLE topic_timeline IS 'A subject across shows and over time: one row a month and show, for the topics and entities whose label has the words.';
