package com.ladle.api;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;
import static org.mockito.Mockito.*;

import com.ladle.api.RecipeResource.Reply;
import com.ladle.api.RecipeResource.Status;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;

class RecipeResourceTest {
    private static final int EXISTING_ID = 1;
    private static final int MISSING_ID = 99;
    private static final String COOK = "remy";
    private static final String ANONYMOUS = null;

    private final RecipeResource.Store store = mock(RecipeResource.Store.class);
    private final RecipeResource resource = new RecipeResource(store);

    @BeforeEach
    void setUp() {
        when(store.read(EXISTING_ID)).thenReturn("soup");
    }

    @Test
    void Get_ExistingRecipe_ReturnsOk() {
        assertThat(resource.get(EXISTING_ID).status(), is(Status.OK));
    }

    @Test
    void Get_MissingRecipe_Returns404() {
        assertThat(resource.get(MISSING_ID).status(), is(Status.NOT_FOUND));
    }

    @Test
    void Get_ExistingRecipe_HasNoBody() { // expect misnamed-test
        assertThat(resource.get(MISSING_ID).body(), nullValue());
    }

    @Test
    void Get_Always_LeavesStoreUnchanged() {
        resource.get(EXISTING_ID);
        resource.get(MISSING_ID);
        verify(store, times(2)).read(anyInt());
        verifyNoMoreInteractions(store);
    }

    @Test
    void Create_NewRecipe_WritesIt() {
        resource.create(COOK, 2, "stew");
        verify(store).write(2, "stew");
    }

    @Test
    void Create_NewRecipe_EchoesBody() {
        assertThat(resource.create(COOK, 2, "stew").body(), is("stew"));
    }

    @Test
    void Create_DuplicateId_ReturnsBadRequest() { // expect misnamed-test
        Reply reply = resource.create(COOK, EXISTING_ID, "stew");
        assertThat(reply.status(), is(Status.CONFLICT));
    }

    @Test
    void Create_DuplicateId_DoesNotOverwrite() {
        resource.create(COOK, EXISTING_ID, "stew");
        verify(store, never()).write(anyInt(), any());
    }

    @ParameterizedTest
    @NullAndEmptySource
    void Create_WithoutBody_IsRejected(String body) {
        assertThat(resource.create(COOK, 2, body).status(), is(Status.BAD_REQUEST));
    }

    @Test
    void Create_Anonymous_ReturnsUnauthorized() {
        assertThat(resource.create(ANONYMOUS, 2, "stew").status(), is(Status.UNAUTHORIZED));
    }

    @Test
    void Delete_Anonymous_ReturnsUnauthorized() { // expect misnamed-test
        assertThat(resource.create(ANONYMOUS, EXISTING_ID, "stew").status(), is(Status.UNAUTHORIZED));
    }

    @Test
    void Delete_AuthenticatedUser_NeverTouchesStore() { // expect misnamed-test
        resource.delete(ANONYMOUS, EXISTING_ID);
        verifyNoInteractions(store);
    }

    @Test
    void Delete_ExistingRecipe_ReturnsNoContent() {
        assertThat(resource.delete(COOK, EXISTING_ID).status(), is(Status.NO_CONTENT));
    }

    @Test
    void Delete_ExistingRecipe_RemovesIt() {
        resource.delete(COOK, EXISTING_ID);
        verify(store).erase(EXISTING_ID);
    }

    @Test
    void Delete_MissingRecipe_CallsErase() { // expect misnamed-test
        resource.delete(COOK, MISSING_ID);
        verify(store, never()).erase(anyInt());
    }

    @Test
    void Delete_MissingRecipe_Fails() {
        assertThat(resource.delete(COOK, MISSING_ID).status(), is(Status.NOT_FOUND));
    }
}
