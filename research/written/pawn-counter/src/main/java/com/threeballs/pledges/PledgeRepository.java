package com.threeballs.pledges;

import java.util.List;

public interface PledgeRepository {

    List<Pledge> findByCustomer(String id);

    List<Pledge> findByClerk(String id);

    List<Pledge> findAll();

    void archive(Pledge pledge);

    void restore(Pledge pledge);

    void save(Pledge pledge);
}
