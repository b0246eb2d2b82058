CREATE VIEW episode_overview AS
SELECT e.episode_id, s.title AS show_title, e.title AS episode_title, e.published_at, e.duration_s, p.route,
    coalesce(i.grounded_insights, 0) AS grounded_insights, m.abstract, e.audio
FROM episodes e
JOIN shows s ON s.show_id = e.show_id
LEFT JOIN profiles p ON p.episode_id = e.episode_id
LEFT JOIN summaries m ON m.episode_id = e.episode_id
LEFT JOIN (SELECT episode_id, count(*) AS grounded_insights FROM insights WHERE grounded GROUP BY episode_id) i
    ON i.episode_id = e.episode_id;
COMMENT ON VIEW episode_overview IS 'One row a registered episode, with its show, route and abstract.';
COMMENT ON COLUMN episode_overview.episode_id IS 'The episode.';
COMMENT ON COLUMN episode_overview.show_title IS 'The name of the show.';
COMMENT ON COLUMN episode_overview.episode_title IS 'The title of the episode.';
COMMENT ON COLUMN episode_overview.published_at IS 'Publication time in UTC.';
COMMENT ON COLUMN episode_overview.duration_s IS 'Length in seconds.';
COMMENT ON COLUMN episode_overview.route IS 'The route that the profile chose.';
COMMENT ON COLUMN episode_overview.grounded_insights IS 'How many of its insights are grounded.';
COMMENT ON COLUMN episode_overview.abstract IS 'A few sentences on the whole episode.';
COMMENT ON COLUMN episode_overview.audio IS 'The URL of the recording, where it holds no secret.';

CREATE VIEW route_quality AS
SELECT p.route, count(*) AS episodes, round(sum(p.duration_minutes) / 60, 1) AS hours,
    sum(i.drafted)::BIGINT AS insights, round(sum(i.grounded) / sum(i.drafted), 2) AS grounded_share,
    round(60 * sum(i.grounded) / nullif(sum(p.duration_minutes), 0), 1) AS grounded_an_hour,
    round(sum(i.confidence) / nullif(sum(i.grounded), 0), 2) AS mean_confidence,
    round(avg(t.seconds), 1) AS mean_seconds
FROM profiles p
JOIN (
    SELECT episode_id, sum(seconds) AS seconds FROM provenance GROUP BY episode_id HAVING bool_or(asset = 'insights')
) t ON t.episode_id = p.episode_id
LEFT JOIN (
    SELECT episode_id, count(*) AS drafted, count(*) FILTER (grounded) AS grounded,
        sum(confidence) FILTER (grounded) AS confidence
    FROM insights GROUP BY episode_id
) i ON i.episode_id = p.episode_id
GROUP BY p.route;
COMMENT ON VIEW route_quality IS 'One row a route, over the episodes whose insights are made.';
COMMENT ON COLUMN route_quality.route IS 'The route that the profile chose.';
COMMENT ON COLUMN route_quality.episodes IS 'How many episodes took it.';
COMMENT ON COLUMN route_quality.hours IS 'Their length.';
COMMENT ON COLUMN route_quality.insights IS 'How many insights were drafted.';
COMMENT ON COLUMN route_quality.grounded_share IS 'The share of those that is grounded.';
COMMENT ON COLUMN route_quality.grounded_an_hour IS 'Grounded insights for each hour of talk.';
COMMENT ON COLUMN route_quality.mean_confidence IS 'Of the grounded insights.';
COMMENT ON COLUMN route_quality.mean_seconds IS 'Seconds of work an episode, over all its assets.';

CREATE VIEW failed_episodes AS
SELECT f.episode_id, s.title AS show_title, e.title AS episode_title, e.published_at, f.asset, f.message
FROM failures f
JOIN episodes e ON e.episode_id = f.episode_id
JOIN shows s ON s.show_id = e.show_id;
COMMENT ON VIEW failed_episodes IS 'One row an asset that failed, with the names of its episode and show.';
COMMENT ON COLUMN failed_episodes.episode_id IS 'The episode.';
COMMENT ON COLUMN failed_episodes.show_title IS 'The name of the show.';
COMMENT ON COLUMN failed_episodes.episode_title IS 'The title of the episode.';
COMMENT ON COLUMN failed_episodes.published_at IS 'Publication time in UTC.';
COMMENT ON COLUMN failed_episodes.asset IS 'The asset that failed.';
COMMENT ON COLUMN failed_episodes.message IS 'The cause and the cure.';
