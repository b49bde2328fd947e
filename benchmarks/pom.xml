<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opforge</groupId>
    <artifactId>opforge-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>opforge-benchmarks</artifactId>
  <name>opforge benchmarks</name>
  <description>Measures opforge beside its peers; see docs/performance.md.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <jmh.version>1.37</jmh.version>
    <corpus>${project.basedir}/../../shared/corpus</corpus>
    <libclc>/usr/lib/clc/spirv64-mesa3d-.spv</libclc>
    <seed>2027</seed>
    <parts>speed,memory,scaling,build</parts>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.opforge</groupId>
      <artifactId>opforge-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.opforge</groupId>
      <artifactId>opforge-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-Dcheckout=${project.basedir}/..</argument>
                <argument>-Dcorpus=${corpus}</argument>
                <argument>-Dlibclc=${libclc}</argument>
                <argument>-Dseed=${seed}</argument>
                <argument>-Dparts=${parts}</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.opforge.benchmarks.Benchmarks</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
