package com.saffron.bistro;

import java.util.List;

public interface Kitchen {
    List<String> starters();

    List<String> desserts();

    void grill(String dish);

    void fry(String dish);

    int backlog();

    void close();
}
