package org.agora.forum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.mockito.Mockito.*;

import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.mockito.Mock;
import org.mockito.junit.MockitoJUnitRunner;

@RunWith(MockitoJUnitRunner.class)
public class TopicTest {
    @Mock private Topic.Audit audit;
    private final Member mod = Member.moderator("noor");
    private final Member user = Member.regular("pat");
    private Topic topic;

    @Before
    public void setUp() {
        topic = new Topic(audit);
    }

    @Test
    public void shouldStoreReplyFromRegularMember() {
        topic.reply(user, "hello");
        assertThat(topic.replies()).containsExactly("hello");
    }

    @Test
    public void shouldRefuseReplyFromBannedMember() {
        assertThat(topic.reply(user.ban(), "hello")).isFalse();
    }

    @Test
    public void shouldRefuseReplyFromBannedModerator() { // expect misnamed-test
        assertThat(topic.reply(Member.regular("lee").ban(), "hello")).isFalse();
    }

    @Test
    public void shouldStoreBlankReply() { // expect misnamed-test
        topic.reply(user, "   ");
        assertThat(topic.replies()).isEmpty();
    }

    @Test
    public void shouldRefuseRegularMemberWhenLocked() {
        topic.lock(mod);
        assertThat(topic.reply(user, "late")).isFalse();
    }

    @Test
    public void shouldLetModeratorReplyWhenLocked() {
        topic.lock(mod);
        assertThat(topic.reply(mod, "closing note")).isTrue();
    }

    @Test
    public void shouldReopenWhenUnlocked() {
        topic.lock(mod);
        topic.unlock(mod);
        assertThat(topic.isLocked()).isFalse();
    }

    @Test
    public void shouldThrowWhenModeratorLocks() { // expect misnamed-test
        assertThatExceptionOfType(SecurityException.class)
                .isThrownBy(() -> topic.lock(Member.regular("pat")));
    }

    @Test
    public void shouldRequireModeratorToUnlock() {
        assertThatExceptionOfType(SecurityException.class).isThrownBy(() -> topic.unlock(user));
    }

    @Test
    public void shouldAuditLock() {
        topic.lock(mod);
        verify(audit).record("lock", "noor");
    }

    @Test
    public void shouldNotAuditUnlock() { // expect misnamed-test
        topic.unlock(mod);
        verify(audit, times(1)).record("unlock", "noor");
    }

    @Test
    public void shouldKeepRepliesOutOfTheAuditLog() {
        topic.reply(mod, "hi");
        verify(audit, never()).record(any(), any());
    }

    @Test
    public void shouldChangeScoreOnUpvote() {
        topic.upvote();
        assertThat(topic.score()).isEqualTo(1);
    }

    @Test
    public void shouldChangeScoreOnDownvote() { // expect misnamed-test
        topic.upvote();
        assertThat(topic.score()).isNotZero();
    }

    @Test
    public void shouldLetScoreDropBelowZero() {
        topic.downvote();
        assertThat(topic.score()).isNegative();
    }

    @Test
    public void shouldCancelOutOppositeVotes() {
        topic.upvote();
        topic.downvote();
        assertThat(topic.score()).isZero();
    }
}
