<?xml version="1.0" encoding="UTF-8"?>
<!-- The pom of the self-contained jar. It has no dependencies, so it changes none of a host's. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>${project.groupId}</groupId>
  <artifactId>${project.artifactId}-shaded</artifactId>
  <version>${project.version}</version>
  <name>${project.name}-shaded</name>
  <description>${project.description} Holds a relocated copy of each library that it needs.</description>
  <url>${owner.repository}</url>
  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>
  <developers>
    <developer>
      <name>${owner.name}</name>
      <email>${owner.email}</email>
    </developer>
  </developers>
  <scm>
    <url>${owner.repository}</url>
    <connection>scm:git:${owner.repository}.git</connection>
    <developerConnection>scm:git:${owner.repository}.git</developerConnection>
  </scm>
</project>
